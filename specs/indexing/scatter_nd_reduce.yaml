op: scatter_nd_reduce
summary: A copy in which the elements or slices sent to the leading coordinates that the index holds are reduced.
kind: movement
dims: {K: [[7], [2, 3], [0]], D: [2, 1, 3]}
args:
  x: {dtypes: numbers}
  index: {index: x.size, shape: [K, D], make: indexing.coordinates_of}
  source: {shape: [K, "x.shape[D:]"]}
  reduce: {values: [sum, sub, prod, amax, amin]}
where: ["D <= x.ndim", "reduce not in ('amax', 'amin') or x.dtype in reals"]
real_sizes: [{x: [65, 33], D: 1, K: [129]}, {x: [129, 65, 3], K: [4099]}]
reference: scatter_reductions.scatter_nd_reduce
accuracy: accumulating
atol: derivatives
calls:
  torch: {absent: It has no operator that takes coordinates in one tensor.}
  paddle: {call: "paddle.scatter_nd_add(x, index, source)", when: reduce == 'sum'}
  mindspore: >-
    mindspore.ops.tensor_scatter_add(x, index, source) if reduce == 'sum' else
    mindspore.ops.tensor_scatter_sub(x, index, source) if reduce == 'sub' else
    mindspore.ops.tensor_scatter_mul(x, index, source) if reduce == 'prod' else
    mindspore.ops.tensor_scatter_max(x, index, source) if reduce == 'amax' else
    mindspore.ops.tensor_scatter_min(x, index, source)
  jax: {absent: "jax.lax.scatter_add and its kin take dimension numbers, and no operator takes coordinates alone."}
examples:
  - {x: [[1, 2], [3, 4]], index: [[1, 0], [1, 0], [0, 1]], source: [2, 5, 3], reduce: prod, expect: [[1, 6], [30, 4]]}
