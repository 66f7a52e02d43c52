op: meshgrid
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: Where one vector is empty, the gradients by the others are uninitialised memory.
    input: the gradient of mindspore.ops.meshgrid on vectors of lengths 0, 1 and 2
    actual: values that vary between runs, such as 7.748377e+11
    expected: zeros
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/*/crash, grad2/*/crash]
    summary: A gradient through only some of the outputs crashes.
    input: paddle.grad(paddle.meshgrid(x, y)[1], [x, y], allow_unused=True) at [2] and [-2] in float32
    actual: SIGSEGV
    expected: "[0] and [1]"
