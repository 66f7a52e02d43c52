op: prod
aliases: [reduce_prod]
summary: The product along an axis.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, 1, null], default: null}
  keepdims: {values: [false, true], default: false}
output: sum
real_sizes: [{x: [129, 33]}, {x: [65603, 3], axis: -1}]
reference: reductions.prod
calls:
  torch:
    call: torch.prod(x) if axis is None else torch.prod(x, axis, keepdims)
    when: axis is not None or not keepdims
  paddle: paddle.prod(x, axis=axis, keepdim=keepdims)
  mindspore: mindspore.ops.prod(x, axis, keepdims)
  jax: jax.numpy.prod(x, axis=axis, keepdims=keepdims)
conventions:
  same_integers:
    summary: Integers are multiplied in their own dtype.
    source: The docstring of paddle.prod in 3.3.1.
    frameworks: [paddle]
    dtypes: same
  no_kept_axes:
    summary: Axes cannot be kept when none is named.
    source: An explicit check in ProdExt in 2.10.0, whose message says so.
    frameworks: [mindspore]
    refuses: when axis is None, keep_dims can only
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], axis: 1, expect: [6, 180]}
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
    real_sizes: [{x: [129, 33]}]
    calls:
      torch: {call: "torch.prod(x, axis, keepdims, dtype=dtype)", when: axis is not None}
      paddle: paddle.prod(x, axis=axis, keepdim=keepdims, dtype=dtype)
      mindspore: mindspore.ops.prod(x, axis, keepdims, dtype=dtype)
      jax: jax.numpy.prod(x, axis=axis, keepdims=keepdims, dtype=dtype)
    examples:
      - {x: [100, 100], axis: 0, dtype: float32, expect: 10000}
