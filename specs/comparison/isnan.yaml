op: isnan
summary: Whether a number is NaN, or has a part that is.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
output: bool
reference: comparison.isnan
accuracy: exact
calls:
  torch: torch.isnan(x)
  paddle: paddle.isnan(x)
  mindspore: mindspore.ops.isnan(x)
  jax: jax.numpy.isnan(x)
examples:
  - {x: [1, inf, -inf, nan], expect: [false, false, false, true]}
