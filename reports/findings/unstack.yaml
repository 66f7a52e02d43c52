op: unstack
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/*/crash, grad2/*/crash]
    summary: A gradient through only some of the outputs crashes.
    input: paddle.grad(paddle.unstack(x)[1], [x]) at [3, -1] in float32
    actual: SIGSEGV
    expected: "[0, 1]"
