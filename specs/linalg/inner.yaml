op: inner
summary: The sums of products over the last axis of each operand.
kind: product
dims: {A: [[3], [], [2, 3], [0]], B: [[4], [], [1, 2]], K: [5, 1, 0, 67]}
args:
  x: {dtypes: numbers, shape: [A, K]}
  y: {shape: [B, K]}
shapes:
  - {x: [], y: [2, 3]}
  - {x: [5], y: [5]}
reference: products.inner
calls:
  torch: torch.inner(x, y)
  paddle: paddle.inner(x, y)
  mindspore: mindspore.ops.inner(x, y)
  jax: jax.numpy.inner(x, y)
invalid:
  - {x: [2, 3], y: [2, 4]}
examples:
  - {x: [[1, 2], [3, 4]], y: [[5, 6]], expect: [[17], [39]]}
