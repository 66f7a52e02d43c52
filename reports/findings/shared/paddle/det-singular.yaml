summary: The gradient of det is zero wherever the determinant is zero or small.
versions: [3.3.1]
operators:
  - op: det
    findings: "grad/*/value"
    detail: The gradient at a singular matrix is zero, not the matrix of cofactors.
    input: the gradient of paddle.linalg.det([[1, 2], [2, 4]])
    actual: "[[0, 0], [0, 0]]"
    expected: "[[4, -2], [-2, 1]]"
  - op: det
    findings: "grad/*/value"
    detail: A well-conditioned matrix with a small determinant gets a zero gradient.
    input: the gradient of paddle.linalg.det(0.01 * eye(4)) in float32
    actual: "0 on the diagonal"
    expected: "1e-06"
