op: roll
summary: Shifts elements along axes, or in row-major order; those that leave come back at the start.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  shift: {values: [2, -1, 23, [1, -2]]}
  axis: {axis: x, values: [-1, 0, null, [0, 1]], default: null}
where: ["len(each(shift)) == len(each(axis))"]
reference: shapes.roll
calls:
  torch: torch.roll(x, shift) if axis is None else torch.roll(x, shift, axis)
  paddle: paddle.roll(x, shift, axis)
  mindspore:
    numpy: mindspore.numpy.roll(x, shift, axis)
    function:
      call: mindspore.ops.roll(x, shift, axis)
      absent: Its ops.roll is documented for Ascend and GPU only.
      devices: [gpu, ascend]
  jax: jax.numpy.roll(x, shift, axis=axis)
examples:
  - {x: [1, 2, 3, 4], shift: 1, expect: [4, 1, 2, 3]}
