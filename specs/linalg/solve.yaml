op: solve
aliases: [solve_ex]
summary: The solution of A X = B, or of X A = B.
kind: matrix
dims: {N: [4, 1, 9], K: [3, 1, 0]}
args:
  a: {dtypes: [floats, complex], shape: [..., N, N], matrix: [invertible, ill_conditioned]}
  b: {shape: [..., "[N, K] if left else [K, N]"]}
  left: {values: [true, false], default: true}
shapes:
  - {a: [4, 4], b: [4]}
  - {a: [2, 1, 4, 4], b: [3, 4, 2]}
# PyTorch reads a B of this shape as a batch of vectors.
where: ["b.ndim == 1 or b.shape != a.shape[:-1]"]
reference: solves.solve
calls:
  torch: torch.linalg.solve(a, b, left=left)
  paddle: paddle.linalg.solve(a, b, left=left)
  mindspore: {call: "mindspore.ops.matrix_solve(a, b)", when: "a.shape[:-1] == b.shape[:-1]"}
  jax: jax.numpy.linalg.solve(a, b)
invalid:
  - {a: [3, 3], b: [4, 2]}
examples:
  - {a: [[2, 1], [1, 3]], b: [[4], [7]], expect: [[1], [2]]}
