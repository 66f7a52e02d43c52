op: count_nonzero
summary: The number of elements other than zero along axes; NaN counts.
kind: reduction
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
output: index
reference: reductions.count_nonzero
accuracy: exact
calls:
  torch: torch.count_nonzero(x, axis)
  paddle: paddle.count_nonzero(x, axis=axis)
  mindspore: mindspore.ops.count_nonzero(x) if axis is None else mindspore.ops.count_nonzero(x, axis)
  jax:
    function: jax.numpy.count_nonzero(x, axis=axis)
    tuple:
      call: jax.numpy.count_nonzero(x, axis=tuple(axis))
      when: axis == [0, 2]
examples:
  - {x: [[1, 0], [1, 1], [0, 0]], axis: 1, expect: [1, 2, 0]}
