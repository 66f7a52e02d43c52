op: pdist
summary: The p-norm distance between each pair of rows.
kind: reduction
dims: {N: [4, 2, 9], M: [5, 1, 67]}
args:
  x: {dtypes: floats, shape: [N, M]}
  p: {values: [2.0, 1.0, inf, 0.0, 3.0], default: 2.0}
real_sizes: [{N: 33, M: 65}, {N: 257}, {M: 4099}]
reference: norms.pdist
calls:
  torch: torch.nn.functional.pdist(x, p)
  paddle: paddle.pdist(x, p)
  mindspore: mindspore.ops.pdist(x, p)
  jax: {absent: jax.scipy.spatial has no distances.}
examples:
  - {x: [[0, 0], [3, 0], [3, 4]], expect: [3, 5, 4]}
