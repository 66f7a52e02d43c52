op: cumulative_sum
summary: Running sums along an axis.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
output: sum
reference: scans.cumulative_sum
calls:
  torch: torch.cumsum(x, axis)
  paddle: paddle.cumsum(x, axis)
  mindspore: mindspore.ops.cumsum(x, axis)
  jax: jax.numpy.cumsum(x, axis=axis)
conventions:
  same_integers:
    summary: Integers are summed in their own dtype.
    source: >-
      The code of mindspore.ops.cumsum in 2.10.0; for Paddle before 3.2, PaddlePaddle/FastDeploy pull request 3692. The
      docstring of jax.numpy.cumsum in 0.10.2.
    frameworks: [paddle, mindspore, jax]
    dtypes: same
examples:
  - {x: [2, 3, 4], axis: 0, expect: [2, 5, 9]}
