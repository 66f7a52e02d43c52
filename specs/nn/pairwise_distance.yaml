op: pairwise_distance
summary: The p-norm of x - y + eps along the last axis.
kind: normalisation
dims: {N: [6, 1, 0], D: [5, 1, 67]}
args:
  x: {dtypes: floats, shape: [N, D]}
  y: {shape: x.shape}
  p: {values: [2.0, 1.0, 3.0, inf], default: 2.0}
  eps: {values: [1e-6, 0.125], default: 1e-6}
  keepdims: {values: [false, true], default: false}
reference: margins.pairwise_distance
calls:
  torch: torch.nn.functional.pairwise_distance(x, y, p=p, eps=eps, keepdim=keepdims)
  paddle: paddle.nn.functional.pairwise_distance(x, y, p=p, epsilon=eps, keepdim=keepdims)
  mindspore: {absent: "MindSpore has only cdist and pdist, which pair every row with every other."}
  jax: {absent: It has no such operator.}
examples:
  - {x: [[3, 4]], y: [[0, 0]], eps: 0.0, expect: [5]}
