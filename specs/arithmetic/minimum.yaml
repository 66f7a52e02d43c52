op: minimum
summary: The smaller of two numbers; NaN if either is.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {}
reference: comparison.minimum
accuracy: exact
atol: none
calls:
  torch: torch.minimum(x, y)
  paddle: paddle.minimum(x, y)
  mindspore: mindspore.ops.minimum(x, y)
  jax: jax.numpy.minimum(x, y)
examples:
  - {x: [1, 2, 7], y: [3, -5, nan], expect: [1, -5, nan]}
