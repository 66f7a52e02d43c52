op: scatter_add
summary: A copy in which each line along an axis has values added at its own indices.
kind: movement
dims: {K: [7, 1, 0]}
args:
  x: {dtypes: numbers}
  axis: {axis: x}
  index: {index: "x.shape[axis]", shape: ["x.shape[:axis]", K, "x.shape[axis:][1:]"]}
  source: {shape: index.shape}
reference: scattering.scatter_add
accuracy: accumulating
calls:
  torch:
    function: torch.scatter_add(x, axis, index, source)
    inplace: x.scatter_add_(axis, index, source)
  paddle: paddle.put_along_axis(x, index, source, axis, reduce="add")
  mindspore: mindspore.ops.tensor_scatter_elements(x, index, source, axis, "add")
  jax: {call: "x.at[index].add(source)", when: "x.ndim == 1 and axis in (0, -1)"}
conventions:
  ignores:
    summary: A value whose index is too large is left out.
    source: The docstring of mindspore.ops.tensor_scatter_elements in 2.10.0.
    frameworks: [mindspore]
    when: "-x.ndim <= axis < x.ndim"
    accepts: true
examples:
  - {x: [1, 2, 3], axis: 0, index: [2, 0, 2], source: [10, 20, 30], expect: [21, 2, 43]}
