op: triplet_margin_loss
summary: max(0, d(anchor, positive) - d(anchor, negative) + margin), where d is pairwise_distance.
kind: normalisation
dims: {N: [6, 1, 0], D: [5, 1, 67]}
args:
  anchor: {dtypes: floats, shape: [N, D]}
  positive: {shape: [N, D]}
  negative: {shape: [N, D]}
  margin: {values: [1.0, 0.3], default: 1.0}
  p: {values: [2, 1, 3], default: 2}
  eps: {values: [1e-6, 0.125], default: 1e-6}
  swap: {values: [false, true], default: false}
  reduction: {values: [none, mean, sum], default: mean}
reference: margins.triplet_margin_loss
calls:
  torch: >-
    torch.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=margin, p=p, eps=eps, swap=swap,
    reduction=reduction)
  paddle: >-
    paddle.nn.functional.triplet_margin_loss(anchor, positive, negative, margin=margin, p=p, epsilon=eps, swap=swap,
    reduction=reduction)
  mindspore:
    call: >-
      mindspore.ops.triplet_margin_loss(anchor, positive, negative, margin=margin, p=p, eps=eps, swap=swap,
      reduction=reduction)
    absent: MindSpore 2.10.0 has no CPU kernel for it.
    devices: gpu
  jax: {absent: It has no losses.}
examples:
  - {anchor: [[0, 0]], positive: [[3, 4]], negative: [[0, 2]], eps: 0.0, expect: 4}
