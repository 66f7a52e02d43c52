op: isinf
summary: Whether a number is infinite, or has a part that is.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
output: bool
reference: comparison.isinf
accuracy: exact
calls:
  torch: torch.isinf(x)
  paddle: paddle.isinf(x)
  mindspore: mindspore.ops.isinf(x)
  jax: jax.numpy.isinf(x)
examples:
  - {x: [1, inf, -inf, nan], expect: [false, true, true, false]}
