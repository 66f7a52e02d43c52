op: erfinv
summary: The inverse of the error function.
kind: elementwise
args:
  x: {dtypes: reals, domain: -1 <= x <= 1}
output: float
reference: error_functions.erfinv
accuracy: special
calls:
  torch: torch.erfinv(x)
  paddle: paddle.erfinv(x)
  mindspore: mindspore.ops.erfinv(x)
  jax: jax.scipy.special.erfinv(x)
examples:
  - {x: [0.5, -0.875], expect: [0.47693627620447, -1.08478704006928]}
