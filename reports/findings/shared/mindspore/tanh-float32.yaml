summary: The float32 result is off by up to 1e-4 and exceeds 1 near x = 5, so the derivative there has the wrong sign.
versions: [2.10.0]
operators:
  - op: tanh
    findings: [grad/float32/value, grad2/float32/value, jvp/float32/value]
    input: gradient of mindspore.ops.tanh(x) at x = 5.0 in float32, the first of 67 copies
    actual: "-1.955042e-05"
    expected: "0.00018158324"
  - op: tanhshrink
    findings: ["grad*/float32/value", "jvp/float32/value"]
    detail: MindSpore's float32 tanh errs by up to 1e-4, and the derivatives inherit that.
    input: the gradient of tanhshrink(x=[4.5, 5]) in float32
    actual: "[0.99959046, 1.0000196]"
    expected: "[0.9995065, 0.99981844]"
