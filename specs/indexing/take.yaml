op: take
summary: The elements at flat indices. Negative ones count from the end.
kind: movement
dims: {K: [[2, 4], [67], [], [0]]}
args:
  x: {dtypes: [float16, float32, float64, complex64, int64, bool]}
  index: {index: x.size, shape: [K]}
reference: indexing.take
calls:
  torch: torch.take(x, index)
  paddle: paddle.take(x, index)
  mindspore: x.take(index)
examples:
  - {x: [[1, 2], [3, 4]], index: [2, -1, 0], expect: [3, 4, 1]}
