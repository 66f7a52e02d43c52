op: isreal
summary: Whether the imaginary part is zero.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
output: bool
reference: comparison.isreal
accuracy: exact
calls:
  torch: torch.isreal(x)
  paddle: paddle.isreal(x)
  mindspore: mindspore.ops.isreal(x)
  jax: jax.numpy.isreal(x)
examples:
  - {x: [2+0j, 2+1j], expect: [true, false]}
