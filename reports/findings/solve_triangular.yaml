op: solve_triangular
defects:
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
