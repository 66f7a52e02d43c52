op: index_copy
summary: A copy with the slices at the indices along an axis replaced.
kind: movement
dims: {K: [2, 1, 0]}
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [0, 1, -1]}
  index: {index: "x.shape[axis]", unique: true, shape: [K]}
  source: {shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
reference: scattering.index_copy
calls:
  torch: torch.index_copy(x, axis, index, source)
  paddle:
    call: paddle.scatter(x, index, source)
    when: axis in (0, -1, 1) and axis < x.ndim
    layout:
      x: &axis_first '=(None, "A B ... -> B A ...", "... A -> A ...")[axis]'
      source: *axis_first
      out: *axis_first
  mindspore: {call: "mindspore.ops.scatter_update(x, index, source)", when: axis == 0, updates: [x], order: [out, null]}
  jax:
    call: >-
      x.at[index].set(source) if axis == 0 else x.at[..., index].set(source) if axis == -1 else x.at[:,
      index].set(source)
    when: axis in (0, -1, 1) and axis < x.ndim
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], axis: 0, index: [1], source: [[8, 9]], expect: [[1, 2], [8, 9]]}
