op: unflatten
summary: Splits one axis into several. One size may be -1.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [1, 0, -1]}
  sizes: {values: [[2, -1], "=[1, x.shape[axis], 1]"]}
where: ["-1 not in sizes or (x.size > 0 and x.shape[axis] % 2 == 0)"]
reference: shapes.unflatten
calls:
  torch: torch.unflatten(x, axis, sizes)
  paddle: paddle.unflatten(x, axis, sizes)
  mindspore: mindspore.nn.Unflatten(axis, tuple(sizes))(x)
  jax: {absent: It has no such operator.}
examples:
  - {x: [1, 2, 3, 4], axis: 0, sizes: [2, 2], expect: [[1, 2], [3, 4]]}
