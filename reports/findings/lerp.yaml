op: lerp
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex64/value
    summary: >-
      In the vectorised complex loop, one part of an element can take the formula that suits a neighbour's weight, and
      cancel.
    input: torch.lerp([1j] * 16, [1e8j] * 16, [1, 0] * 8) in complex64
    actual: "[1e8j, 0] * 8"
    expected: "[1e8j, 1j] * 8"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: The weight silently gets no gradient.
    input: the gradient by the weight of paddle.lerp([1], [4], [0.5])
    actual: "None"
    expected: "[3]"
