summary: A gradient through only some of the outputs crashes.
versions: [3.3.1]
operators:
  - op: meshgrid
    findings: [grad/*/crash, grad2/*/crash]
    input: paddle.grad(paddle.meshgrid(x, y)[1], [x, y], allow_unused=True) at [2] and [-2] in float32
    actual: SIGSEGV
    expected: "[0] and [1]"
  - op: unstack
    findings: [grad/*/crash, grad2/*/crash]
    input: paddle.grad(paddle.unstack(x)[1], [x]) at [3, -1] in float32
    actual: SIGSEGV
    expected: "[0, 1]"
