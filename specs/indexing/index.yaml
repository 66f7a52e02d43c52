op: index
summary: Subscripts the first one, two or three axes with tensors of indices, which are broadcast.
kind: movement
dims: {M: [5, 1, 19], N: [4, 1], Rest: [[3], [], [2, 3]], B: [[], [3]], K: [7, 1, 0]}
args:
  x: {dtypes: [numbers, bool], shape: [M, N, Rest]}
  rows: {index: "x.shape[0]", shape: [B, K]}
  columns: {index: "x.shape[1]", shape: [K], optional: true}
  third: {index: "x.shape[2]", shape: [K], optional: true, mostly_absent: true}
where: [third is None or columns is not None]
real_sizes: [{M: 129, N: 65, Rest: [], K: 4099}, {M: 169, N: 32, Rest: [], K: 2401, columns: null}]
reference: indexing.subscripted
calls:
  torch: &call "x[rows] if columns is None else x[rows, columns] if third is None else x[rows, columns, third]"
  paddle: *call
  mindspore: *call
  jax: *call
conventions:
  clamped:
    summary: An index out of range is clamped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], rows: [1, 1, 0], expect: [[3, 4], [3, 4], [1, 2]]}
  - {x: [[1, 2], [3, 4]], rows: [[1], [0]], columns: [1, 0], expect: [[4, 3], [2, 1]]}
