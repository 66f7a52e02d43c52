summary: The result overflows where exp(x) does, though it is finite.
versions: [2.10.0]
operators:
  - op: i0
    findings: output/*/overflow
    input: mindspore.ops.i0(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4976931400353646e+307"
  - op: i1
    findings: output/*/overflow
    input: mindspore.ops.bessel_i1(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4966402797920433e+307"
