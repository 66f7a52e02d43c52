op: sort
summary: The values along an axis in order, and where they were.
kind: movement
args:
  x: {dtypes: [reals, int16, bool]}
  axis: {axis: x, default: -1}
  descending: {values: [false, true], default: false}
  stable: {values: [false, true], default: false}
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: sorting.sort
judge: sorting.indices_fit
calls:
  torch: torch.sort(x, dim=axis, descending=descending, stable=stable)
  paddle:
    function: {call: "paddle.sort(x, axis=axis, descending=descending)", order: [values]}
    stable: {call: "paddle.sort(x, axis=axis, descending=descending, stable=stable)", order: [values], versions: ">=3.0"}
  mindspore: mindspore.ops.sort(x, axis=axis, descending=descending)
  jax:
    call: jax.numpy.sort(x, axis=axis, descending=descending, stable=stable)
    order: [values]
examples:
  - {x: [3, 1, 2], expect: {values: [1, 2, 3], indices: [1, 2, 0]}}
