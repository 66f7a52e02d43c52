op: xlog1py
summary: x log(1 + y), and 0 where x is 0 and y is a number.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {range: [-0.95, 6], points: [0, -1], scalar: true}
output: float
reference: exponentials.xlog1py
atol: derivatives
calls:
  torch: torch.special.xlog1py(x, y)
  paddle: {absent: Paddle has no such operator.}
  mindspore: {absent: MindSpore has no such operator.}
  jax: jax.scipy.special.xlog1py(x, y)
examples:
  - {x: [3, 0], y: [1, -1], expect: [2.07944154167984, 0]}
