op: solve_triangular
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/value"
    summary: The complex gradient uses the transpose where the adjoint is due.
    input: the gradient by b of the sum of solve_triangular(diag(1j, 1), [[1], [1]])
    actual: "[[-1j], [1]]"
    expected: "[[1j], [1]]"
  - framework: paddle
    versions: [3.3.1]
    findings: "raises/*/accepted"
    summary: A right-hand side with too many rows is accepted.
    input: paddle.linalg.triangular_solve(eye(3), ones([4, 2]))
    actual: a 4x2 result of NaN and infinities
    expected: an error
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float*/value
    summary: With unitriangular, the diagonal, which is never read, gets a gradient.
    input: >-
      the gradient of paddle.linalg.triangular_solve(a, b, upper=False, unitriangular=True), in case
      solve_triangular/float32/ordinary/2x1x1+2x1x3/upper=false+unitriangular=true
    actual: "-7.870393"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float16/dtype
    summary: The gradient by a float16 tensor is float32.
    input: "the gradient by a of mindspore.scipy.linalg.solve_triangular(a, b, lower=False) with a = [[2.0]] (float16), b = [[4.0]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
