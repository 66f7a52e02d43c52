op: cummin
summary: The smallest element so far along an axis, and where it is; NaN from the first NaN on.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x}
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: scans.cummin
judge: scans.indices_fit
calls:
  torch: torch.cummin(x, axis)
  paddle: paddle.cummin(x, axis)
  mindspore: mindspore.ops.cummin(x, axis)
  jax:
    call: jax.lax.cummin(x, axis + x.ndim if axis < 0 else axis)
    order: [values]
examples:
  - {x: [2, 3, 1], axis: 0, expect: {values: [2, 2, 1]}}
