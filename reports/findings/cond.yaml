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
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: mindspore.ops.cond on shape [0, 3, 3], p=2
    actual: "ValueError: For hstack, the input must have at least 1 tensor"
    expected: an empty result
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "dynamic"
    summary: "With dynamic shapes, it cannot be traced."
    input: "torch.linalg.cond([[1, 2], [3, 4]], 'fro') under torch.compile(dynamic=True)"
    actual: "TorchRuntimeError: Cannot call numel() on tensor with symbolic sizes/strides"
    expected: "15"
