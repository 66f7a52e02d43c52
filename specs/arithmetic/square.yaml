op: square
summary: The product of a number with itself.
kind: elementwise
args:
  x: {dtypes: numbers}
reference: arithmetic.square
accuracy: arithmetic
atol: none
calls:
  torch: torch.square(x)
  paddle: paddle.square(x)
  mindspore: mindspore.ops.square(x)
  jax: jax.numpy.square(x)
examples:
  - {x: [-3, 1+2j], expect: [9, -3+4j]}
