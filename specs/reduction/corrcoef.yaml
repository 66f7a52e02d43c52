op: corrcoef
summary: Pearson's correlation coefficients of the rows.
kind: normalisation
dims: {M: [3, 1], N: [6, 3, 67]}
args:
  x: {dtypes: [floats, complex], shape: [M, N]}
real_sizes: [{M: 65, N: 255}, {M: 64, N: 4096}, {N: 50257}]
reference: moments.corrcoef
atol: absolute
calls:
  torch: torch.corrcoef(x)
  paddle: paddle.linalg.corrcoef(x)
  mindspore: {call: "mindspore.numpy.corrcoef(x, dtype=x.dtype)", when: x.dtype in floats}  # As its docstring asks.
  jax: jax.numpy.corrcoef(x)
examples:
  - {x: [[1, 2, 3], [1, 3, 2]], expect: [[1, 0.5], [0.5, 1]]}
