op: gather_nd
summary: The elements or slices whose leading coordinates the last axis of the index holds.
kind: movement
dims: {K: [[7], [2, 3], [], [0]], D: [2, 1, 3]}
args:
  x: {dtypes: [numbers, bool]}
  index: {index: x.size, shape: [K, D], make: indexing.coordinates_of}
where: ["D <= x.ndim"]
reference: indexing.gather_nd
calls:
  torch: {absent: It has no operator that takes coordinates in one tensor.}
  paddle: paddle.gather_nd(x, index)
  mindspore: mindspore.ops.gather_nd(x, index)
  jax: {absent: "jax.lax.gather takes dimension numbers, and no operator takes coordinates alone."}
examples:
  - {x: [[1, 2], [3, 4]], index: [[1, 0], [0, 1]], expect: [3, 2]}
