op: vecdot
summary: The dot products along an axis, with the first operand conjugated.
kind: product
dims: {M: [3, 1], K: [5, 1, 0, 67]}
args:
  x: {dtypes: numbers, shape: [..., M, K]}
  y: {shape: [..., M, K]}
  axis: {axis: x, values: [-1, -2], default: -1}
shapes:
  - {x: [2, 1, 5], y: [3, 5]}
reference: products.vecdot
calls:
  torch: torch.linalg.vecdot(x, y, dim=axis)
  paddle: paddle.linalg.vecdot(x, y, axis=axis)
  mindspore: mindspore.ops.vecdot(x, y, axis=axis)
  jax: jax.numpy.vecdot(x, y, axis=axis)
examples:
  - {x: [1j, 2], y: [1j, 3], expect: 7}
