op: cov
summary: The covariance matrix of the rows, with optional frequencies and weights for the columns.
kind: reduction
dims: {M: [3, 1], N: [6, 2, 67, 4099]}
args:
  x: {dtypes: [floats, complex], shape: [M, N]}
  correction: {values: [1, 0], default: 1}
  fweights: {dtype: int64, shape: [N], optional: true, domain: 1 <= fweights <= 4}
  aweights: {dtype: real, shape: [N], optional: true, domain: 0.25 <= aweights <= 4, grad: false}
real_sizes: [{M: 65, N: 255}, {M: 64, N: 4096}, {N: 50257}]
reference: moments.cov
non_finite: loose
calls:
  torch: torch.cov(x, correction=correction, fweights=fweights, aweights=aweights)
  paddle: paddle.linalg.cov(x, ddof=correction == 1, fweights=fweights, aweights=aweights)
  mindspore: mindspore.ops.cov(x, correction=correction, fweights=fweights, aweights=aweights)
  jax: jax.numpy.cov(x, ddof=correction, fweights=fweights, aweights=aweights)
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], expect: [[1, 2.5], [2.5, 7]]}
