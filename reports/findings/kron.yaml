op: kron
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "transposed"
    summary: "It raises where one operand is transposed and the other is contiguous."
    input: "torch.kron(x, y.T) with x and y of shape [2, 2]"
    actual: "RuntimeError: view size is not compatible with input tensor's size and stride"
    expected: "a result"
