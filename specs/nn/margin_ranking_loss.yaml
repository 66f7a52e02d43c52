op: margin_ranking_loss
summary: max(0, margin - target (x - y)), for labels of -1 and 1.
kind: normalisation
args:
  x: {dtypes: floats}
  y: {shape: x.shape}
  target: {shape: x.shape, make: margins.signs, grad: false}
  margin: {values: [0.5, 0.3], default: 0.0}
  reduction: {values: [none, mean, sum], default: mean}
reference: margins.margin_ranking_loss
calls:
  torch: torch.nn.functional.margin_ranking_loss(x, y, target, margin=margin, reduction=reduction)
  paddle: paddle.nn.functional.margin_ranking_loss(x, y, target, margin=margin, reduction=reduction)
  mindspore: mindspore.ops.margin_ranking_loss(x, y, target, margin=margin, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [1, 1], y: [3, 3], target: [1, -1], reduction: none, expect: [2, 0]}
