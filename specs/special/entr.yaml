op: entr
summary: The entropy term -x log(x), which is 0 at 0 and -inf below.
kind: elementwise
args:
  x: {dtypes: reals, range: [0, 3], points: [0, 1]}
output: float
reference: exponentials.entr
calls:
  torch: torch.special.entr(x)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.entr(x)
examples:
  - {x: [0.5, 2], expect: [0.346573590279973, -1.38629436111989]}
