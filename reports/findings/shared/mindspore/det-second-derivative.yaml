summary: The second derivative is transposed.
versions: [2.10.0]
operators:
  - op: det
    findings: "grad2/float*/value"
    input: the gradient of element [0, 1] of the gradient of det, at the 2x2 identity
    actual: "[[0, -1], [0, 0]]"
    expected: "[[0, 0], [-1, 0]]"
  - op: slogdet
    findings: "grad2/float*/value"
    input: the gradient of element [0, 1] of the gradient of logabsdet, at the 2x2 identity
    actual: "[[0, -1], [0, 0]]"
    expected: "[[0, 0], [-1, 0]]"
