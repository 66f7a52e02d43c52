op: qr
summary: The factorisation A = Q R, with orthonormal columns in Q and R upper triangular.
kind: matrix
dims: {M: [4, 1, 2], N: [3, 1, 5]}
args:
  a: {dtypes: [floats, complex], shape: [..., M, N], matrix: [invertible, ill_conditioned, singular, identity]}
  mode: {values: [reduced, complete], default: reduced}
outputs:
  Q: {unique: false}
  R: {unique: false}
reference: factorisations.qr
judge: factorisations.is_qr
calls:
  torch: torch.linalg.qr(a, mode=mode)
  paddle: paddle.linalg.qr(a, mode=mode)
  mindspore: mindspore.ops.qr(a, mode=mode)
  jax: jax.numpy.linalg.qr(a, mode=mode)
