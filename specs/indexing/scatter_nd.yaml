op: scatter_nd
summary: Zeros, with elements or slices added at the leading coordinates that the index holds.
kind: movement
dims: {K: [[7], [2, 3], [0]], D: [2, 1]}
args:
  shape: {values: [[3, 2, 4], [2, 3], [5]]}
  index: {index: prod(shape), shape: [K, D], make: indexing.coordinates_in}
  source: {dtypes: numbers, shape: [K, "shape[D:]"]}
where: ["D <= len(shape)"]
real_sizes: [{shape: [129, 65, 33], K: [1031]}]
reference: scattering.scatter_nd
accuracy: accumulating
calls:
  torch: {absent: It has no operator that takes coordinates in one tensor.}
  paddle: paddle.scatter_nd(index, source, shape)
  mindspore: mindspore.ops.scatter_nd(index, source, tuple(shape))
  jax: {absent: "jax.lax.scatter_add takes dimension numbers, and no operator takes coordinates alone."}
examples:
  - {shape: [4], index: [[3], [1], [3]], source: [1, 2, 4], expect: [0, 2, 0, 5]}
