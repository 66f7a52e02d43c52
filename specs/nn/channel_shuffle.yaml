op: channel_shuffle
summary: Interleaves groups of channels.
kind: movement
dims: {N: [2, 1, 0], C: [3, 1], H: [3, 1], W: [2, 5]}
args:
  x: {dtypes: [numbers, bool], shape: [N, C * groups, H, W]}
  groups: {values: [2, 1, 4]}
reference: resampling.channel_shuffle
calls:
  torch: torch.nn.functional.channel_shuffle(x, groups)
  paddle: paddle.nn.functional.channel_shuffle(x, groups)
  mindspore: mindspore.ops.channel_shuffle(x, groups)
  jax: {absent: It has no such operator.}
invalid:
  - {groups: 4}
examples:
  - {x: [[[[1]], [[2]], [[3]], [[4]]]], groups: 2, expect: [[[[1]], [[3]], [[2]], [[4]]]]}
