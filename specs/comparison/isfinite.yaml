op: isfinite
summary: Whether a number is neither infinite nor NaN.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
output: bool
reference: comparison.isfinite
accuracy: exact
calls:
  torch: torch.isfinite(x)
  paddle: paddle.isfinite(x)
  mindspore: mindspore.ops.isfinite(x)
  jax: jax.numpy.isfinite(x)
examples:
  - {x: [1, inf, -inf, nan], expect: [true, false, false, false]}
