op: maximum
summary: The larger of two numbers; NaN if either is.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {}
reference: comparison.maximum
accuracy: exact
atol: none
calls:
  torch: torch.maximum(x, y)
  paddle: paddle.maximum(x, y)
  mindspore: mindspore.ops.maximum(x, y)
  jax: jax.numpy.maximum(x, y)
examples:
  - {x: [1, 2, 7], y: [3, -5, nan], expect: [3, 2, nan]}
