op: cumulative_prod
summary: Running products along an axis.
kind: reduction
args:
  x: {dtypes: [floats, complex, int32, int64]}
  axis: {axis: x}
output: sum
reference: scans.cumulative_prod
calls:
  torch: torch.cumprod(x, axis)
  paddle: paddle.cumprod(x, axis)
  mindspore: mindspore.ops.cumprod(x, axis)
examples:
  - {x: [2, 3, 4], axis: 0, expect: [2, 6, 24]}
