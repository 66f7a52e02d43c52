op: i1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: torch.special.i1(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/overflow
    summary: The result overflows where exp(x) does, though it is finite.
    input: torch.special.i1(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4966402797920433e+307"
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float32/value
    summary: The second derivative cancels near zero.
    input: second derivative of torch.special.i1(x) at x = 0.0001 in float32
    actual: "0.0"
    expected: "3.7499998e-05"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: paddle.i1(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: The result overflows where exp(x) does, though it is finite.
    input: paddle.i1(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4966402797920433e+307"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: mindspore.ops.bessel_i1(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/overflow
    summary: The result overflows where exp(x) does, though it is finite.
    input: mindspore.ops.bessel_i1(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4966402797920433e+307"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/value, jvp/float*/value]
    summary: The derivative at zero is twice what it should be.
    input: gradient of mindspore.ops.bessel_i1(x) at x = 0.0 in float64
    actual: "1.0"
    expected: "0.5"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/nan
    summary: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.bessel_i1(x) at x = 0.0 in float64
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float32/value
    summary: The second derivative cancels near zero.
    input: second derivative of mindspore.ops.bessel_i1(x) at x = 0.0001 in float32
    actual: "0.0024414062"
    expected: "3.7499998e-05"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: jax.scipy.special.i1(x) at x = inf in float64
    actual: "nan"
    expected: "inf"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/overflow
    summary: exp(|x|) overflows on the way to a result that is in range.
    input: jax.scipy.special.i1(x) at x = 90.0 in float32
    actual: "inf"
    expected: "5.110607e+37"
