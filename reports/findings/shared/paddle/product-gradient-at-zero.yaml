summary: The gradient divides by each factor, so it is NaN at a zero.
versions: [3.3.1]
operators:
  - op: prod
    findings: grad/*/nan
    input: the gradient of paddle.prod(x) at [3, 0, 5] in float64
    actual: "[0, nan, 0]"
    expected: "[0, 15, 0]"
    link: https://github.com/PaddlePaddle/Paddle/pull/64127
  - op: scatter_reduce
    findings: grad/*/nan
    detail: The gradient of a product by a zero factor is NaN.
    input: the gradient by the source of paddle.put_along_axis([2], [0, 0], [5, 0], 0, "mul")
    actual: "[0, nan]"
    expected: "[0, 10]"
