op: cond
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["grad/*/exception", "grad2/*/exception"]
    summary: For p = 1, inf and "fro" the inverse is changed in place, so the backward pass raises.
    input: the gradient of torch.linalg.cond([[1, 2], [3, 4]], 1)
    actual: >-
      RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation
    expected: "[[42, -28], [-18, 17]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float64/dtype", "grad/float64/value"]
    summary: Singular values are computed in float32, whatever the dtype.
    input: mindspore.ops.cond([[1, 2], [3, 4]], 2) in float64
    actual: "14.93303108215332 in float32"
    expected: "14.933034373659254 in float64"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: mindspore.ops.cond on shape [0, 3, 3], p=2
    actual: "ValueError: For hstack, the input must have at least 1 tensor"
    expected: an empty result
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/exception
    summary: The second derivative raises where the operator indexes a tensor with an integer.
    input: "second derivative of cond(a) with a of shape [2, 3, 3]"
    actual: "TypeError: Only support integers, slices"
    expected: "the second derivative"
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/float64/dtype
    summary: The forward derivative of float64 input is float32, as the result is.
    input: "jvp of cond(a, p=2) with a of shape [2, 3, 3] in float64"
    actual: "float32"
    expected: "float64"
