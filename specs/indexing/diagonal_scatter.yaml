op: diagonal_scatter
summary: A copy with a diagonal replaced.
kind: movement
dims: {M: [3, 1, 5], N: [4, 1], Rest: [[], [2]]}
args:
  x: {dtypes: [numbers, bool], shape: [M, N, Rest]}
  source: {shape: [Rest, "min(M + min(offset, 0), N - max(offset, 0))"]}
  offset: {values: [0, 1, -2], default: 0}
reference: diagonals.diagonal_scatter
calls:
  torch: torch.diagonal_scatter(x, source, offset)
  paddle: paddle.diagonal_scatter(x, source, offset)
  mindspore: mindspore.ops.diagonal_scatter(x, source, offset)
  jax:
    call: jax.numpy.fill_diagonal(x, source, inplace=False)
    when: x.ndim == 2
examples:
  - {x: [[1, 2], [3, 4]], source: [9], offset: 1, expect: [[1, 9], [3, 4]]}
