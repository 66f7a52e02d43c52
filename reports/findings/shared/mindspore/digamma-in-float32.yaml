summary: digamma is computed in float32, also for float64 input.
versions: [2.10.0]
operators:
  - op: digamma
    findings: output/float64/value
    detail: The float64 result has the accuracy of float32.
    input: mindspore.ops.digamma(x) at x = -0.5 in float64
    actual: "0.03648977726697922"
    expected: "0.03648997397857652"
  - op: digamma
    findings: output/float64/overflow
    detail: A float64 argument beyond the range of float32 gives infinity.
    input: mindspore.ops.digamma(x) at x = 1e+300 in float64
    actual: "inf"
    expected: "690.7755278982137"
  - op: lgamma
    findings: [grad/float64/value, jvp/float64/value]
    detail: The float64 derivative has the accuracy of float32, as digamma has.
    input: gradient of mindspore.ops.lgamma(x) at x = -0.5 in float64
    actual: "0.03648977726697922"
    expected: "0.03648997397857652"
  - op: lgamma
    findings: grad/float64/nan
    detail: The float64 gradient is NaN at a negative x that would be a whole number in float32.
    input: gradient of mindspore.ops.lgamma(x) at x = -100000000.5 in float64
    actual: "nan"
    expected: "18.420680753952364"
  - op: multigammaln
    findings: grad/float64/value
    detail: The float64 gradient has the accuracy of float32.
    input: gradient of mindspore.ops.mvlgamma(x, 2) at x = 1.5 in float64
    actual: "-0.5407256885057254"
    expected: "-0.5407256909229563"
