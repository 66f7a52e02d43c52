op: logit
summary: log(x / (1 - x)), after x is clamped to [eps, 1 - eps] if eps is given.
kind: elementwise
args:
  x: {dtypes: reals, range: [0, 1], points: [0, 0.5, 1]}
  # 1 - eps is exact in every dtype, or its rounding would decide the result.
  eps: {default: null, values: [null, 0.125, 0.00390625]}
output: float
reference: exponentials.logit
calls:
  torch: torch.logit(x, eps=eps)
  paddle: paddle.logit(x, eps=eps)
  mindspore: mindspore.ops.logit(x, eps=eps)
  jax: jax.scipy.special.logit(x)
examples:
  - {x: [0.75, 0], eps: 0.125, expect: [1.09861228866811, -1.94591014905531]}
