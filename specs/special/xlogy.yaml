op: xlogy
summary: x log(y), and 0 where x is 0 and y is a number.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {range: [0.05, 6], points: [0, 1], scalar: true}
output: float
reference: exponentials.xlogy
calls:
  torch: torch.xlogy(x, y)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.xlogy(x, y)
  jax: jax.scipy.special.xlogy(x, y)
examples:
  - {x: [3, 0], y: [2, 0], expect: [2.07944154167984, 0]}
