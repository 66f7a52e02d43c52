op: cumulative_sum
summary: Running sums along an axis.
kind: reduction
args:
  x: {dtypes: numbers}
  axis: {axis: x}
output: sum
reference: scans.cumulative_sum
calls:
  torch: torch.cumsum(x, axis)
  paddle: paddle.cumsum(x, axis)
  mindspore: mindspore.ops.cumsum(x, axis)
examples:
  - {x: [2, 3, 4], axis: 0, expect: [2, 5, 9]}
