op: max
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: Whether NaN propagates depends on where it lies.
    input: mindspore.ops.amax([2, nan, 3]) in float32, and likewise mindspore.mint.amax
    actual: "3.0"
    expected: "nan"
    link: https://github.com/mindspore-ai/mindspore/issues/391
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float*/value
    summary: The decomposed gradient takes small elements for ties.
    input: the gradient of paddle.max(x) at [1e-20, 2e-20, -1] in float32, in prim mode
    actual: "[0.5, 0.5, 0]"
    expected: "[0, 1, 0]"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/hang"
    summary: The gradient's time grows as the square of the length that is reduced.
    input: the gradient of paddle.max(x) with x of shape [65603, 3] in float32
    actual: "no result in 5 CPU seconds; 16,000 elements take 6.1, and 4,000 take 0.4"
    expected: "milliseconds"
