op: diagonal_scatter
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A NaN on the diagonal survives being replaced. So does an infinity, as NaN, which the docstring rules out.
    input: mindspore.ops.diagonal_scatter([[nan, 2], [3, 4]], [8, 9])
    actual: "[[nan, 2], [3, 9]]"
    expected: "[[8, 2], [3, 9]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/hang"
    summary: It builds a square matrix of the longer side, so its time grows as the square of that.
    input: mindspore.ops.diagonal_scatter on shapes [8000, 3] and [3] in float32
    actual: "11 CPU seconds; with 16,000 rows a ValueError about 256,000,000 elements"
    expected: "milliseconds"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: The source silently gets no gradient.
    input: the gradient by the source of the sum of paddle.diagonal_scatter([[1, 2], [3, 4]], [8, 9])
    actual: "None"
    expected: "[1, 1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float32/memory"
    when: "real_size"
    summary: "A wide matrix of 150,000 elements takes gigabytes of memory."
    input: "mindspore.ops.diagonal_scatter(x, source) with x of shape [3, 50257]"
    actual: "the worker goes over its memory limit"
    expected: "a result of the shape of x"
