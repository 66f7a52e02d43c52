op: lgamma
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float64/value
    summary: The float64 second derivative is good to about nine digits only, as polygamma(1, x) is.
    input: second derivative of torch.lgamma(x) at x = 1.0 in float64
    actual: "1.6449340676383375"
    expected: "1.6449340668482264"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float64/value, jvp/float64/value]
    summary: The float64 derivative has the accuracy of float32, as digamma has.
    input: gradient of mindspore.ops.lgamma(x) at x = -0.5 in float64
    actual: "0.03648977726697922"
    expected: "0.03648997397857652"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/nan
    summary: The float64 gradient is NaN at a negative x that would be a whole number in float32.
    input: gradient of mindspore.ops.lgamma(x) at x = -100000000.5 in float64
    actual: "nan"
    expected: "18.420680753952364"
