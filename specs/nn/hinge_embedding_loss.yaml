op: hinge_embedding_loss
summary: x where the label is 1, and max(0, margin - x) where it is -1.
kind: normalisation
args:
  x: {dtypes: floats, points: [=margin]}
  target: {shape: x.shape, make: margins.signs, grad: false}
  margin: {values: [1.0, 0.3], default: 1.0}
  reduction: {values: [none, mean, sum], default: mean}
reference: margins.hinge_embedding_loss
calls:
  torch: torch.nn.functional.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
  paddle: paddle.nn.functional.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
  mindspore: mindspore.ops.hinge_embedding_loss(x, target, margin=margin, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [3, 0.25, 3], target: [1, -1, -1], reduction: none, expect: [3, 0.75, 0]}
