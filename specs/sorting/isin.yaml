op: isin
summary: Whether each element equals any of the candidates.
kind: movement
dims: {K: [4, 67, 1, 0]}
args:
  x: {dtypes: [numbers, bool]}
  candidates: {shape: [K]}
  invert: {values: [false, true], default: false}
output: bool
reference: sets.isin
calls:
  torch: torch.isin(x, candidates, invert=invert)
  paddle: paddle.isin(x, candidates, invert=invert)
  mindspore: mindspore.numpy.isin(x, candidates, invert=invert)
  jax: jax.numpy.isin(x, candidates, invert=invert)
examples:
  - {x: [[1, 2], [3, 4]], candidates: [4, 1], expect: [[true, false], [false, true]]}
