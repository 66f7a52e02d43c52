op: broadcast_to
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: Where the result is empty, the gradient is uninitialised memory.
    input: the gradient of mindspore.ops.broadcast_to(x, (2, 3, 0)) with x of shape [3, 1]
    actual: values that vary between runs, such as 8.133443e+11
    expected: zeros
  - framework: paddle
    versions: [3.0.0]
    findings: grad/float16/value
    summary: The gradient is summed in float16, and stalls at 2048.
    input: the gradient of paddle.expand(x, [3, 6000]) with x of shape [3, 1] and a cotangent near 1
    actual: "2048"
    expected: about 6000
    link: https://github.com/PaddlePaddle/Paddle/pull/72992
