op: take
summary: The elements at flat indices. Negative ones count from the end.
kind: movement
dims: {K: [[2, 4], [67], [], [0]]}
args:
  x: {dtypes: [numbers, bool]}
  index: {index: x.size, shape: [K]}
reference: indexing.take
calls:
  torch: torch.take(x, index)
  paddle: paddle.take(x, index)
  mindspore: x.take(index)
  jax: jax.numpy.take(x, index)
conventions:
  clips:
    summary: Indices are clipped into range, negative ones included.
    source: The docstring of mindspore.Tensor.take in 2.10.0.
    frameworks: [mindspore]
    reference: indexing.take_clipped
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], index: [2, -1, 0], expect: [3, 4, 1]}
