op: soft_margin_loss
summary: log(1 + exp(-target x)), for labels of -1 and 1.
kind: normalisation
args:
  x: {dtypes: floats}
  target: {shape: x.shape, make: margins.signs, grad: false}
  reduction: {values: [none, mean, sum], default: mean}
reference: margins.soft_margin_loss
atol: absolute
calls:
  torch: torch.nn.functional.soft_margin_loss(x, target, reduction=reduction)
  paddle: paddle.nn.functional.soft_margin_loss(x, target, reduction=reduction)
  mindspore:
    call: mindspore.ops.soft_margin_loss(x, target, reduction=reduction)
    absent: MindSpore 2.10.0 has no CPU kernel for it.
    devices: [gpu, ascend]
  jax: {absent: It has no losses.}
examples:
  - {x: [0, 0], target: [1, -1], expect: 0.6931471805599453}
