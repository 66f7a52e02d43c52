op: tanhshrink
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad*/float32/value", "jvp/float32/value"]
    summary: MindSpore's float32 tanh errs by up to 1e-4, and the derivatives inherit that.
    input: the gradient of tanhshrink(x=[4.5, 5]) in float32
    actual: "[0.99959046, 1.0000196]"
    expected: "[0.9995065, 0.99981844]"
