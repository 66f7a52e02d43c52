op: logsumexp
aliases: [ReduceLogSumExp]
summary: The logarithm of the sum of exponentials along axes.
kind: reduction
args:
  x: {dtypes: reals}
  axis: {axis: x, values: [-1, 0, [0, 2]]}
  keepdims: {values: [false, true], default: false}
output: float
reference: reductions.logsumexp
atol: absolute
calls:
  torch: torch.logsumexp(x, axis, keepdims)
  paddle: paddle.logsumexp(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.logsumexp(x, axis, keepdims)
  jax: jax.nn.logsumexp(x, axis=axis, keepdims=keepdims)
examples:
  - {x: [1, 1], axis: 0, expect: 1.6931471805599453}
