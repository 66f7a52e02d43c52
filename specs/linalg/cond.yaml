op: cond
summary: The condition number of a square matrix in a given norm.
kind: matrix
dims: {N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible, ill_conditioned]}
  p: {values: [2, -2, fro, nuc, 1, inf], default: null}
output: real
reference: matrix_functions.cond
calls:
  torch: torch.linalg.cond(a, p=p)
  # Both document real input only.
  paddle: {call: "paddle.linalg.cond(a, p=p)", when: a.dtype in floats}
  mindspore: {call: "mindspore.ops.cond(a, p=p)", when: a.dtype in floats}
  jax: jax.numpy.linalg.cond(a, p=p)
examples:
  - {a: [[1, 2], [3, 4]], p: 1, expect: 21}
