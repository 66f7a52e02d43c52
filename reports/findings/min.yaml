op: min
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: Whether NaN propagates depends on where it lies.
    input: mindspore.ops.amin([7, nan, 3]) in float32, and likewise mindspore.mint.amin
    actual: "3.0"
    expected: "nan"
    link: https://github.com/mindspore-ai/mindspore/issues/392
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/hang"
    summary: The gradient's time grows as the square of the length that is reduced.
    input: the gradient of paddle.min(x) with x of shape [65603, 3] in float32
    actual: "no result in 5 CPU seconds"
    expected: "milliseconds"
