op: fmod
aliases: [rem, TruncateMod]
summary: The remainder of truncating division, which has the sign of x.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {scalar: true, int_domain: y != 0}
reference: division.fmod
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: torch.fmod(x, y)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.fmod(x, y)
  jax: jax.numpy.fmod(x, y)
examples:
  - {x: [7, -7, 7], y: [3, 3, -3], expect: [1, -1, 1]}
