op: trapezoid
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/exception, grad/complex*/exception]
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.trapz(y, x, dim=0) with y of shape [2, 0]
    actual: "RuntimeError: For 'SliceGrad', memcpy failed"
    expected: an empty tensor
