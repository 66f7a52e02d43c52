op: index_put
summary: A copy with values written or added at pairs of coordinates.
kind: movement
dims: {M: [5, 19], N: [6, 4], K: [4, 1, 0], Rest: [[], [3]]}
args:
  x: {dtypes: [numbers, bool], shape: [M, N, Rest]}
  rows: {index: M, unique: true, shape: [K], make: scattering.twice_to_accumulate}
  columns: {index: N, unique: true, shape: [K], make: scattering.twice_to_accumulate}
  source: {shape: [K, Rest]}
  accumulate: {values: [false, true], default: false}
reference: scattering.index_put
accuracy: accumulating
calls:
  torch:
    function: torch.index_put(x, (rows, columns), source, accumulate=accumulate)
    inplace: x.index_put_((rows, columns), source, accumulate=accumulate)
  paddle: paddle.index_put(x, (rows, columns), source, accumulate=accumulate)
  mindspore: {call: "x.index_put((rows, columns), source, accumulate=accumulate)", when: source.ndim == 1}
  jax: x.at[rows, columns].add(source) if accumulate else x.at[rows, columns].set(source)
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], rows: [0, -1], columns: [1, 0], source: [8, 9], expect: [[1, 8], [9, 4]]}
