op: nonzero
summary: The coordinates of the elements that are not zero, one row each.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
where: ["x.ndim > 0"]
output: index
reference: searching.nonzero
calls:
  torch: torch.nonzero(x)
  paddle: paddle.nonzero(x)
  mindspore: mindspore.ops.nonzero(x)
  jax: jax.numpy.argwhere(x)
examples:
  - {x: [[0, 1], [1, 0]], expect: [[0, 1], [1, 0]]}
