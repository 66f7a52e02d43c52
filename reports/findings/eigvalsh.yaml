op: eigvalsh
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/value"
    when: uplo=U
    summary: With eigvals_only=True and lower=False the gradient is that of the lower triangle.
    input: the gradient of the larger eigenvalue of [[1, 2], [9, -2]], lower=False, element [0, 0]
    actual: "0.5821995"
    expected: "0.8"
