op: cummax
summary: The largest element so far along an axis, and where it is; NaN from the first NaN on.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x}
outputs:
  values: same
  indices: {dtype: index, unique: false}
reference: scans.cummax
judge: scans.indices_fit
calls:
  torch: torch.cummax(x, axis)
  paddle: paddle.cummax(x, axis)
  mindspore: mindspore.ops.cummax(x, axis)
  jax:
    call: jax.lax.cummax(x, axis + x.ndim if axis < 0 else axis)
    order: [values]
examples:
  - {x: [2, 3, 1], axis: 0, expect: {values: [2, 3, 3]}}
