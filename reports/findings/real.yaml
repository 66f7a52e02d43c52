op: real
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/dtype, grad/float64/dtype, grad2/float*/exception]
    summary: The gradient by a real tensor is complex, so differentiating it with a real cotangent raises.
    input: "the gradient by x of mindspore.ops.real(x) with x = -4.0 (float32)"
    actual: "dtype complex64"
    expected: "dtype float32"
