op: reciprocal
aliases: [mindspore.ops.inv]
summary: 1 / x.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: arithmetic.reciprocal
accuracy: arithmetic
atol: none
signed_zeros: true
calls:
  torch: torch.reciprocal(x)
  paddle: paddle.reciprocal(x)
  mindspore: mindspore.ops.reciprocal(x)
  jax: jax.numpy.reciprocal(x)
examples:
  - {x: [4, -0.5, 0], expect: [0.25, -2, inf]}
