op: repeat
summary: Repeats each element, all alike or each as often as a vector says.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  repeats: {values: [2, 1, "=[(i + 2) % 3 for i in range(x.size if axis is None else x.shape[axis])]"]}
  axis: {axis: x, values: [1, 0, -1, null], default: null}
where: ["0 < len(each(repeats)) < 9"]
long_broadcasts: [{x: [16], repeats: 2053, axis: 0}]
reference: shapes.repeat
calls:
  torch: torch.repeat_interleave(x, tensor(repeats, int64) if each(repeats) == repeats else repeats, dim=axis)
  paddle: paddle.repeat_interleave(x, tensor(repeats, int64) if each(repeats) == repeats else repeats, axis=axis)
  mindspore: mindspore.ops.repeat_interleave(x, repeats, axis=axis)
  jax: jax.numpy.repeat(x, tensor(repeats, int64) if each(repeats) == repeats else repeats, axis=axis)
examples:
  - {x: [1, 2, 3], repeats: [2, 0, 1], expect: [1, 1, 3]}
