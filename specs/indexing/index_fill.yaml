op: index_fill
summary: A copy with one value throughout the slices at the indices along an axis.
kind: movement
dims: {K: [2, 1, 0]}
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  index: {index: "x.shape[axis]", shape: [K]}
  value: {values: ["=True if x.dtype == 'bool' else 3", "=2**53 + 1 if x.dtype == int64 else 2**24 + 1 if x.dtype == int32 else 100 if x.dtype in ints else 0.1", -inf]}
where: ["x.dtype != 'bool' or value is True", "x.dtype not in ints or value > 0"]
reference: scattering.index_fill
calls:
  torch:
    function: torch.index_fill(x, axis, index, value)
    inplace: x.index_fill_(axis, index, value)
  paddle: paddle.index_fill(x, index, axis, value)
  mindspore: mindspore.ops.index_fill(x, axis, cast(index, int32), value)
  jax:
    call: >-
      x.at[index].set(value) if axis == 0 else x.at[..., index].set(value) if axis == -1 else x.at[:, index].set(value)
    when: axis in (0, -1, 1) and axis < x.ndim
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, index: [0], value: 7, expect: [[7, 2], [7, 4]]}
