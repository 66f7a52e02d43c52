summary: Inductor rewrites a batched product with one row or column as a sum, which gives int64.
versions: [2.13.0]
link: https://github.com/pytorch/pytorch/issues/191308
operators:
  - op: matmul
    findings: "output/*int*/dtype"
    when: compile
    input: "torch.compile(torch.matmul) on shapes [2, 1, 5] and [2, 5, 4] in int8"
    actual: dtype int64
    expected: dtype int8
  - op: linear
    findings: "output/*int*/dtype"
    when: compile
    input: "linear(x, weight, bias) with a stepped x of shape [2, 2, 2] and a weight of shape [1, 2] in int8"
    actual: dtype int64
    expected: dtype int8
  - op: program
    findings: "output/*int*/exception"
    when: "compile einsum+*got Long*"
    input: "torch.index_add(torch.einsum('ij,j->i', x, y), -1, index, source) in uint8"
    actual: "RuntimeError: Index put requires the source and destination dtypes match, got Long for the destination and Byte for the source."
    expected: a result in uint8
  - op: program
    findings: "output/*int*/exception"
    when: "compile einsum+*Expected self.dtype to be equal to src.dtype*"
    input: "torch.scatter_add(torch.einsum('ij,ik->jk', x, y), 0, index, source) in uint8"
    actual: "RuntimeError: scatter(): Expected self.dtype to be equal to src.dtype"
    expected: "a result in uint8"
