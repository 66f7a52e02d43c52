op: scatter
summary: A copy in which each line along an axis has values written at its own indices.
kind: movement
dims: {K: [2, 1, 0]}
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  index: {index: "x.shape[axis]", unique: axis, shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
  source: {shape: index.shape}
reference: scattering.scatter
calls:
  torch:
    function: torch.scatter(x, axis, index, source)
    inplace: x.scatter_(axis, index, source)
  paddle: paddle.put_along_axis(x, index, source, axis)
  mindspore: mindspore.ops.scatter(x, axis, index, source)
  jax: jax.numpy.put_along_axis(x, index, source, axis, inplace=False)
conventions:
  unchecked:
    summary: An index out of range has undefined behaviour.
    source: The docstring of mindspore.ops.scatter in 2.10.0.
    frameworks: [mindspore]
    when: "-x.ndim <= axis < x.ndim"
    accepts: true
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    when: "-x.ndim <= axis < x.ndim"
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, index: [[1], [0]], source: [[8], [9]], expect: [[1, 8], [9, 4]]}
