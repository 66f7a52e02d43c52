op: isneginf
summary: Whether a number is negative infinity.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
output: bool
reference: comparison.isneginf
accuracy: exact
calls:
  torch: torch.isneginf(x)
  paddle: paddle.isneginf(x)
  mindspore: mindspore.ops.isneginf(x)
  jax: jax.numpy.isneginf(x)
examples:
  - {x: [1, inf, -inf, nan], expect: [false, false, true, false]}
