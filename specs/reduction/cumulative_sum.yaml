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
      The examples in the docstring of mindspore.ops.cumsum in 2.10.0, and the docstring of jax.numpy.cumsum in 0.10.2.
      For Paddle before 3.2, PaddlePaddle/FastDeploy pull request 3692.
    frameworks: [paddle, mindspore, jax]
    dtypes: same
examples:
  - {x: [2, 3, 4], axis: 0, expect: [2, 5, 9]}
variants:
  dtype:
    summary: x is converted to `dtype` first.
    args:
      x: {dtypes: [reals, bool]}
      dtype: {type: dtype, values: ["=float64 if x.dtype == float32 else float32", bfloat16, int32, int8]}
    where: [dtype in floats or x.dtype not in floats]
    converts_to: dtype
    output: dtype
    conventions: {same_integers: null}
    calls:
      torch: torch.cumsum(x, axis, dtype=dtype)
      paddle: paddle.cumsum(x, axis, dtype=dtype)
      mindspore: mindspore.ops.cumsum(x, axis, dtype=dtype)
      jax: jax.numpy.cumsum(x, axis, dtype=dtype)
    examples:
      - {x: [100, 100], axis: 0, dtype: float32, expect: [100, 200]}
