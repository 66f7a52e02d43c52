op: pow
aliases: [integer_pow]
summary: x to the power y.
kind: elementwise
args:
  x: {dtypes: numbers, range: [0.05, 4], points: [0, 1, -1], scalar: true}
  y: {int_domain: y >= 0, range: [-4, 4], points: [0, 1], scalar: true}
reference: exponentials.power
signed_zeros: true
calls:
  torch:
    function: torch.pow(x, y)
    operator: x ** y
  paddle:
    operator: x ** y
    function: paddle.pow(x, y)
  mindspore:
    function: mindspore.ops.pow(x, y)
    operator: x ** y
  jax: jax.numpy.power(x, y)
examples:
  - {x: [2, -3, 0], y: [0.5, 3, 0], expect: [1.4142135623731, -27, 1]}
