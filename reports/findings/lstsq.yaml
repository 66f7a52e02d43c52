op: lstsq
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: For a wide, ill-conditioned matrix the error grows as the square of the condition number.
    input: >-
      mindspore.ops.lstsq(a, b) at a = [[-0.349, -1.04, -0.9], [-0.392, -1.19, -1.03]], b = [[1.02], [-0.142]] in
      float32
    actual: "-175.96313"
    expected: "-177.60274"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: No gradient flows through the solution, and nothing says so.
    input: the gradient by b of the solution of paddle.linalg.lstsq([[2], [0]], b) at b = [[4], [0]]
    actual: "None"
    expected: "[[0.5], [0]]"
