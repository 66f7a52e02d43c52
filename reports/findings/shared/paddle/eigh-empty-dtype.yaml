summary: The eigenvalues of an empty complex batch are complex.
versions: [3.3.1]
operators:
  - op: eigh
    findings: "output/complex*/dtype"
    when: empty
    input: paddle.linalg.eigh on complex64 shape [0, 4, 4]
    actual: complex64
    expected: float32
  - op: eigvalsh
    findings: "output/complex*/dtype"
    when: empty
    input: paddle.linalg.eigvalsh on complex64 shape [0, 4, 4]
    actual: complex64
    expected: float32
