op: scatter_reduce
summary: A copy in which the values sent to each place along an axis are reduced.
kind: movement
dims: {K: [7, 1, 0]}
args:
  x: {dtypes: numbers}
  axis: {axis: x}
  index: {index: "x.shape[axis]", shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
  source: {shape: index.shape}
  reduce: {values: [amax, amin, sum, prod, mean]}
  include_self: {values: [true, false], default: true}
where: ["reduce != 'mean' or x.dtype not in ints", "reduce not in ('amax', 'amin') or x.dtype in reals"]
real_sizes: [{x: [17, 33], K: 65}, {x: [4099, 3]}, {x: [3, 5], K: 4099}]
reference: scattering.scatter_reduce
accuracy: accumulating
atol: derivatives
calls:
  torch:
    function: torch.scatter_reduce(x, axis, index, source, reduce, include_self=include_self)
    scatter:
      call: x.scatter(axis, index, source, reduce=reduce)
      when: reduce in ('sum', 'prod')
      rename: {reduce: {sum: add, prod: multiply}}
  paddle:
    call: paddle.put_along_axis(x, index, source, axis, reduce=reduce, include_self=include_self)
    rename: {reduce: {sum: add, prod: mul}}
  mindspore: {absent: "Its scatters along an axis only assign or add, as scatter and scatter_add do."}
  jax:
    call: >-
      x.at[index].max(source) if reduce == 'amax' else x.at[index].min(source) if reduce == 'amin' else
      x.at[index].add(source) if reduce == 'sum' else x.at[index].multiply(source)
    when: x.ndim == 1 and axis in (0, -1) and reduce != 'mean'
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [2, 3, 4], axis: 0, index: [0, 0, 1], source: [5, 0, 6], reduce: prod, expect: [0, 18, 4]}
  - {x: [2, 3, 4], axis: 0, index: [0, 0, 1], source: [5, 1, 6], reduce: amin, include_self: false, expect: [1, 6, 4]}
  - {x: [2, 3, 4], axis: 0, index: [0, 0, 1], source: [5, 1, 6], reduce: sum, include_self: false, expect: [6, 6, 4]}
  - {x: [2, 3, 4], axis: 0, index: [0, 0, 1], source: [0.5, 1.5, 6], reduce: mean, include_self: false, expect: [1, 6, 4]}
