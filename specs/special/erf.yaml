op: erf
summary: The error function.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: error_functions.erf
accuracy: special
signed_zeros: true
calls:
  torch: torch.erf(x)
  paddle: paddle.erf(x)
  mindspore: mindspore.ops.erf(x)
  jax: jax.scipy.special.erf(x)
examples:
  - {x: [1, -0.5], expect: [0.842700792949715, -0.520499877813047]}
