op: multigammaln
summary: The logarithm of the multivariate gamma function of dimension p.
kind: elementwise
args:
  x: {dtypes: reals, domain: x > (p - 1) / 2, points: [1, 2]}
  p: {values: [2, 1, 3, 4, 5]}
output: float
reference: special.multigammaln
accuracy: special
modes: [graph]
calls:
  torch:
    function: torch.special.multigammaln(x, p)
    method: x.mvlgamma(p)
  paddle:
    function: paddle.multigammaln(x, p)
    method: x.multigammaln(p)
  mindspore:
    function: mindspore.ops.mvlgamma(x, p)
    method: x.mvlgamma(p)
  jax: jax.scipy.special.multigammaln(x, p)
examples:
  - {x: [3], p: 2, expect: [1.5501949939575646]}
