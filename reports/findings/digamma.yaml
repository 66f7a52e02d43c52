op: digamma
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/float64/value, jvp/float64/value]
    summary: The float64 derivative is good to about nine digits only, as polygamma(1, x) is.
    input: gradient of torch.digamma(x) at x = 1.0 in float64
    actual: "1.6449340676383375"
    expected: "1.6449340668482264"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: The float32 gradient is wrong below about x = -7.
    input: gradient of paddle.digamma(x) at x = -9.5 in float32
    actual: "2.85429e+12"
    expected: "9.769688"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: The float64 result has the accuracy of float32.
    input: mindspore.ops.digamma(x) at x = -0.5 in float64
    actual: "0.03648977726697922"
    expected: "0.03648997397857652"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/overflow
    summary: A float64 argument beyond the range of float32 gives infinity.
    input: mindspore.ops.digamma(x) at x = 1e+300 in float64
    actual: "inf"
    expected: "690.7755278982137"
  - framework: jax
    versions: [0.10.2]
    findings: [grad/*/value, grad2/*/value, jvp/*/value]
    summary: The derivative is polygamma, which loses digits below about x = -5 and is wholly wrong below -10.
    input: gradient of jax.scipy.special.digamma(x) at x = -12.5 in float64
    actual: "-0.07687837956004479"
    expected: "9.79271917648778"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/hang
    summary: The gradient does not return for a large negative argument that is no integer.
    input: the gradient of paddle.digamma(x), in case digamma/float64/wide/67 under seed 1
    actual: no result in 5 s of CPU time
    expected: a result
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/hang
    summary: The gradient does not return for a large negative argument that is no integer.
    input: the gradient of mindspore.ops.digamma(x), in case digamma/float64/wide/67 under seed 1
    actual: no result in 5 s of CPU time
    expected: a result
