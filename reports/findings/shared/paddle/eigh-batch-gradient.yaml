summary: In a batch, the gradient takes the cotangents of the eigenvalues from the wrong matrices.
versions: [3.3.1]
operators:
  - op: eigh
    findings: "grad/*/value"
    input: paddle.linalg.eigh of two copies of diag(1, 2), with the cotangent [[1, 2], [3, 4]] for the eigenvalues
    actual: "[[1, 0], [0, 2]] for both"
    expected: "[[1, 0], [0, 2]] and [[3, 0], [0, 4]]"
  - op: eigvalsh
    findings: "grad/*/value"
    input: paddle.linalg.eigvalsh of two copies of diag(1, 2), with the cotangent [[1, 2], [3, 4]] for the eigenvalues
    actual: "[[1, 0], [0, 4]] for both"
    expected: "[[1, 0], [0, 2]] and [[3, 0], [0, 4]]"
