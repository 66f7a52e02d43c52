op: erfcx
summary: The scaled complementary error function, exp(x^2) erfc(x).
kind: elementwise
args:
  x: {dtypes: reals, range: [-3, 9]}
output: float
reference: error_functions.erfcx
accuracy: special
atol: derivatives
calls:
  torch: torch.special.erfcx(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.erfcx(x)
examples:
  - {x: [-1, 100], expect: [5.00898008076228, 0.00564161378298943]}
