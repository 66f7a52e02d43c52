op: cov
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/dtype, output/bfloat16/dtype]
    summary: Half types give float32.
    input: "mindspore.ops.cov(x) with x = [[1.0, 2.0]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "dynamic"
    summary: "With dynamic shapes, tracing raises an internal error. With static ones the graph breaks."
    input: "torch.compile(torch.cov, dynamic=True) on shape [3, 6] in float32, with fweights and aweights"
    actual: "TorchRuntimeError: Cannot call numel() on tensor with symbolic sizes/strides"
    expected: "a result"
