op: tensordot
summary: The sums of products over pairs of axes.
kind: product
dims: {M: [2, 1, 0], K: [3, 1, 0], L: [4, 19], N: [5, 1]}
args:
  x: {dtypes: numbers, shape: [M, K, L]}
  y: {shape: [K, L, N]}
  axes: {values: [2, 0, [[1], [0]], [[2, 1], [1, 0]]]}
real_sizes:
  - {M: 129, K: 15, L: 17, N: 193, axes: 2}
  - {M: 128, K: 16, L: 16, N: 192, axes: 2}
  - {M: 64, K: 64, L: 64, N: 64, axes: 2}
reference: products.tensordot
calls:
  torch: torch.tensordot(x, y, dims=axes)
  paddle: paddle.tensordot(x, y, axes=axes)
  mindspore: mindspore.ops.tensor_dot(x, y, axes)
  jax: jax.numpy.tensordot(x, y, axes=axes)
examples:
  - {x: [[1, 2], [3, 4]], y: [[5, 6], [7, 8]], axes: 2, expect: 70}
