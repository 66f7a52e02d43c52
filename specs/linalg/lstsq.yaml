op: lstsq
summary: The least-squares solution of least norm, for a matrix of full rank.
kind: matrix
dims: {B: [[], [2]], M: [5, 3, 2], N: [3, 1], K: [2, 1]}
args:
  a: {dtypes: [floats, complex], shape: [B, M, N], matrix: [invertible, ill_conditioned]}
  b: {shape: [B, M, K]}
reference: solves.lstsq
calls:
  torch: torch.linalg.lstsq(a, b)[0]
  paddle: paddle.linalg.lstsq(a, b)[0]
  mindspore:
    function: {call: "mindspore.ops.lstsq(a, b)", when: a.ndim == 2}
    scipy: mindspore.scipy.linalg.lstsq(a, b)[0]
  jax:
    call: jax.numpy.linalg.lstsq(a, b)[0]
    when: a.ndim == 2
invalid:
  - {b: [4, 2]}
examples:
  - {a: [[1, 0], [1, 1], [1, 2]], b: [[6], [0], [0]], expect: [[5], [-3]]}
