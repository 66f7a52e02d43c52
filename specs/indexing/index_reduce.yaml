op: index_reduce
summary: A copy in which the slices sent to each index along an axis are reduced.
kind: movement
dims: {K: [7, 1, 0]}
args:
  x: {dtypes: numbers}
  axis: {axis: x, values: [0, 1, -1]}
  index: {index: "x.shape[axis]", shape: [K]}
  source: {shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
  reduce: {values: [amax, amin, prod, mean, sum]}
  include_self: {values: [true, false], default: true}
where: ["reduce != 'mean' or x.dtype not in ints", "reduce not in ('amax', 'amin') or x.dtype in reals"]
real_sizes: [{x: [65, 33], K: 129}, {x: [4099, 3], K: 1031}, {x: [5, 3], K: 4099, reduce: mean}]
reference: scatter_reductions.index_reduce
accuracy: accumulating
atol: derivatives
calls:
  torch:
    call: torch.index_reduce(x, axis, index, source, reduce, include_self=include_self)
    when: reduce != 'sum'
  paddle:
    call: paddle.scatter(x, index, source, overwrite=False)
    when: reduce == 'sum' and not include_self and axis in (0, -1, 1) and axis < x.ndim
    layout: &along_rows
      x: &axis_first '=(None, "A B ... -> B A ...", "... A -> A ...")[axis]'
      source: *axis_first
      out: *axis_first
  mindspore:
    call: >-
      mindspore.ops.scatter_max(x, index, source) if reduce == 'amax' else
      mindspore.ops.scatter_min(x, index, source) if reduce == 'amin' else
      mindspore.ops.scatter_add(x, index, source) if reduce == 'sum' else mindspore.ops.scatter_mul(x, index, source)
    when: axis == 0 and reduce != 'mean'
    updates: [x]
    order: [out, null]
  jax:
    call: >-
      x.at[index].max(source) if reduce == 'amax' else x.at[index].min(source) if reduce == 'amin' else
      x.at[index].add(source) if reduce == 'sum' else x.at[index].multiply(source)
    when: reduce != 'mean' and axis in (0, -1, 1) and axis < x.ndim
    layout: *along_rows
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], axis: 0, index: [1, 1], source: [[2, 0], [5, 1]], reduce: prod, expect: [[1, 2], [30, 0]]}
  - {x: [2, 3, 4], axis: 0, index: [0, 0, 1], source: [5, 1, 6], reduce: sum, include_self: false, expect: [6, 6, 4]}
