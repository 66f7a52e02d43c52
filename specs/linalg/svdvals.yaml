op: svdvals
summary: The singular values, falling.
kind: matrix
dims: {M: [4, 1, 2], N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., M, N], matrix: [invertible, ill_conditioned, singular, identity]}
output: real
reference: spectra.svdvals
calls:
  torch: torch.linalg.svdvals(a)
  paddle: paddle.linalg.svdvals(a)
  mindspore: mindspore.ops.svd(a, compute_uv=False)
  jax: jax.numpy.linalg.svdvals(a)
examples:
  - {a: [[0, -3], [4, 0], [0, 0]], expect: [4, 3]}
