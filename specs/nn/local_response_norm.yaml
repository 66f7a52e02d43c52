op: local_response_norm
summary: Divides by a power of the mean square of the neighbouring channels.
kind: normalisation
dims: {N: [2, 1], C: [6, 1], S: [[3, 2], [5], [2, 3, 2]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  size: {values: [3, 1, 2, 5]}
  alpha: {values: [0.5], default: 1e-4}
  beta: {values: [0.75, 0.5], default: 0.75}
  k: {values: [1.0, 2.0], default: 1.0}
real_sizes: [{N: 1, C: 65, S: [15, 17]}, {N: 1, C: 256, S: [8, 8]}]
reference: norm_layers.local_response_norm
calls:
  torch: torch.nn.functional.local_response_norm(x, size, alpha=alpha, beta=beta, k=k)
  paddle: paddle.nn.functional.local_response_norm(x, size, alpha=alpha, beta=beta, k=k)
  mindspore:
    when: x.ndim == 4 and size % 2 == 1
    call: mindspore.ops.lrn(x, size // 2, float(k), float(alpha), float(beta))
  jax: {absent: It has no such operator.}
examples:
  - {x: [[[2], [2]]], size: 3, alpha: 3.0, beta: 0.5, k: 8.0, expect: [[[0.5], [0.5]]]}
