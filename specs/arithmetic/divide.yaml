op: divide
aliases: [true_divide, RealDiv]
summary: The true quotient; integers give floats.
kind: elementwise
args:
  x: {dtypes: numbers}
  y: {scalar: true}
output: float
reference: arithmetic.divide
accuracy: arithmetic
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.div(x, y)
    operator: x / y
  paddle:
    function: paddle.divide(x, y)
    operator: x / y
  mindspore:
    function: mindspore.ops.div(x, y)
    operator: x / y
  jax: jax.numpy.divide(x, y)
invalid:
  - {x: [3], y: [4]}
examples:
  - {x: [1, -7], y: [4, 2], expect: [0.25, -3.5]}
