op: lgamma
summary: The logarithm of the absolute value of the gamma function.
kind: elementwise
args:
  x: {dtypes: reals, points: [0, -1, 1, 2]}
output: float
reference: special.lgamma
accuracy: special
calls:
  torch: torch.lgamma(x)
  paddle:
    function: paddle.lgamma(x)
    gammaln: paddle.gammaln(x)
  mindspore: mindspore.ops.lgamma(x)
  jax: jax.scipy.special.gammaln(x)
examples:
  - {x: [0.5, -0.5, 5], expect: [0.5723649429247, 1.26551212348465, 3.17805383034795]}
