op: digamma
aliases: [psi]
summary: The derivative of the logarithm of the gamma function.
kind: elementwise
args:
  x: {dtypes: reals, points: [0, -1]}
output: float
reference: special.digamma
accuracy: special
calls:
  torch: torch.digamma(x)
  paddle: paddle.digamma(x)
  mindspore: mindspore.ops.digamma(x)
  jax: jax.scipy.special.digamma(x)
examples:
  - {x: [1, -0.5], expect: [-0.577215664901533, 0.0364899739785765]}
