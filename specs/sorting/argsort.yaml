op: argsort
summary: The indices that put the values along an axis in order.
kind: movement
args:
  x: {dtypes: [reals, int16, bool]}
  axis: {axis: x, default: -1}
  descending: {values: [false, true], default: false}
  stable: {values: [false, true], default: false}
output: {dtype: index, unique: false}
reference: sorting.argsort
judge: sorting.is_order
calls:
  torch: torch.argsort(x, dim=axis, descending=descending, stable=stable)
  paddle:
    function: paddle.argsort(x, axis=axis, descending=descending)
    stable: {call: "paddle.argsort(x, axis=axis, descending=descending, stable=stable)", versions: ">=3.0"}
  mindspore: mindspore.ops.argsort(x, axis=axis, descending=descending)
  jax: jax.numpy.argsort(x, axis=axis, descending=descending, stable=stable)
examples:
  - {x: [1, 3, 1, 2], descending: true, stable: true, expect: [1, 3, 0, 2]}
