op: fmax
summary: The larger of two numbers; a NaN is passed over.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {}
reference: comparison.fmax
accuracy: exact
atol: none
calls:
  torch: torch.fmax(x, y)
  paddle: paddle.fmax(x, y)
  mindspore: mindspore.ops.fmax(x, y)
  jax: jax.numpy.fmax(x, y)
examples:
  - {x: [1, 2, 7], y: [3, -5, nan], expect: [3, 2, 7]}
