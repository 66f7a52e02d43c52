op: trace
summary: The sum of a diagonal of each matrix.
kind: reduction
dims: {B: [[], [2], [0]], M: [4, 1, 0, 19], N: [5, 1, 19]}
args:
  x: {dtypes: numbers, shape: [B, M, N]}
  offset: {values: [0, 1, -2, 7], default: 0}
output: sum
reference: products.trace
conventions:
  keeps_dtype:
    summary: The trace of integers has their dtype.
    source: The docstring of paddle.trace in 3.3.1, and the page of mindspore.ops.trace in its 2.0 documentation.
    frameworks: [paddle, mindspore]
    dtypes: same
calls:
  torch: {call: torch.trace(x), when: x.ndim == 2}
  paddle: paddle.trace(x, offset=offset, axis1=-2, axis2=-1)
  mindspore:
    function: {call: mindspore.ops.trace(x), when: x.ndim == 2}
    numpy: mindspore.numpy.trace(x, offset=offset, axis1=-2, axis2=-1)
  jax: jax.numpy.linalg.trace(x, offset=offset)
examples:
  - {x: [[1, 2], [3, 4]], expect: 5}
