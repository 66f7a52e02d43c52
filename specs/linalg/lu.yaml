op: lu
summary: The factorisation A = P L U by partial pivoting, as three matrices.
kind: matrix
dims: {M: [4, 1, 3], N: [4, 1, 5]}
args:
  a: {dtypes: [float32, float64, complex], shape: [..., M, N], matrix: [invertible, ill_conditioned, singular, identity]}
outputs:
  P: {unique: false}
  L: {unique: false}
  U: {unique: false}
reference: factorisations.lu
judge: factorisations.is_lu
calls:
  torch: torch.linalg.lu(a)
  paddle: {absent: "paddle.linalg.lu gives the packed form, which is lu_factor."}
  mindspore: mindspore.scipy.linalg.lu(a)
