op: slice_scatter
summary: A copy with a range of slices along an axis replaced.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  start: {values: [1, 0, -2]}
  stop: {values: ["=x.shape[axis]", -1, 99]}
  step: {values: [2, 1]}
  source: {shape: ["x.shape[:axis]", "len(range(x.shape[axis])[start:stop:step])", "x.shape[axis:][1:]"]}
reference: scattering.slice_scatter
calls:
  torch: torch.slice_scatter(x, source, axis, start, stop, step)
  paddle: paddle.slice_scatter(x, source, [axis], [start], [stop], [step])
  mindspore: mindspore.ops.slice_scatter(x, source, axis, start, stop, step)
  jax:
    call: >-
      x.at[start:stop:step].set(source) if axis == 0 else x.at[..., start:stop:step].set(source) if axis == -1 else
      x.at[:, start:stop:step].set(source)
    when: axis in (0, -1, 1) and axis < x.ndim
examples:
  - {x: [1, 2, 3, 4], axis: 0, start: 1, stop: 4, step: 2, source: [8, 9], expect: [1, 8, 3, 9]}
