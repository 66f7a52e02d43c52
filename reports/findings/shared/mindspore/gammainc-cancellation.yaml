summary: For a large shape the exponent a log(x) - x - lgamma(a) cancels in float32.
versions: [2.10.0]
operators:
  - op: gammainc
    findings: output/float32/value
    input: mindspore.ops.igamma(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.50425553"
    expected: "0.50514925"
  - op: gammainc
    findings: grad/float32/value
    detail: For a large shape the exponent of the derivative cancels in float32.
    input: gradient by x of mindspore.ops.igamma(a, x) at a = 3011.75, x = 3012.0 in float32
    actual: "0.0072712335"
    expected: "0.007268554"
  - op: gammaincc
    findings: output/float32/value
    input: mindspore.ops.igammac(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.4957445"
    expected: "0.49485075"
  - op: gammaincc
    findings: [grad/float32/value, jvp/float32/value]
    detail: For a large shape the exponent of the derivative cancels in float32.
    input: gradient by x of mindspore.ops.igammac(a, x) at a = 3011.75, x = 3012.0 in float32
    actual: "-0.0072712335"
    expected: "-0.007268554"
