op: abs
aliases: [absolute, fabs]
summary: The absolute value, or the modulus of a complex number.
kind: elementwise
args:
  x: {dtypes: numbers}
output: real
reference: arithmetic.absolute
accuracy: arithmetic
atol: none
signed_zeros: true
calls:
  torch: torch.abs(x)
  paddle: paddle.abs(x)
  mindspore: mindspore.ops.abs(x)
  jax: jax.numpy.abs(x)
examples:
  - {x: [3-4j, -2], expect: [5, 2]}
