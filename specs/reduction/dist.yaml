op: dist
summary: The p-norm of the difference of two tensors.
kind: reduction
args:
  x: {dtypes: [floats, complex]}
  y: {}
  p: {values: [2, 1, inf, 0, 3], default: 2}
where: [x.size > 0]
shapes:
  - {x: [3, 1], y: [2, 1, 4]}
output: real
reference: norms.dist
calls:
  torch: torch.dist(x, y, p)
  paddle: paddle.dist(x, y, p)
  mindspore: {call: "mindspore.ops.dist(x, y, p)", when: p < inf}
  jax: {absent: It has no such operator.}
examples:
  - {x: [4, 1], y: [1, 5], expect: 5}
