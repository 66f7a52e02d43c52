op: index_add
summary: A copy with slices added at the indices along an axis.
kind: movement
dims: {K: [7, 1, 0]}
args:
  x: {dtypes: numbers}
  axis: {axis: x}
  index: {index: "x.shape[axis]", shape: [K]}
  source: {shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
reference: scattering.index_add
accuracy: accumulating
calls:
  torch:
    function: torch.index_add(x, axis, index, source)
    inplace: x.index_add_(axis, index, source)
  paddle:
    function: paddle.index_add(x, index, axis, source)
    inplace: paddle.index_add_(x, index, axis, source)
  mindspore:
    function: {call: "mindspore.ops.index_add(x, cast(index, int32), source, axis)", updates: [x], order: [out, null]}
    method: x.index_add(axis, cast(index, int32), source)
  jax:
    call: >-
      x.at[index].add(source) if axis == 0 else x.at[..., index].add(source) if axis == -1 else x.at[:,
      index].add(source)
    when: axis in (0, -1, 1) and axis < x.ndim
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], axis: 0, index: [1, 1], source: [[1, 1], [2, 2]], expect: [[1, 2], [6, 7]]}
