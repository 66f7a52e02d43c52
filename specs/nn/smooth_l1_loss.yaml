op: smooth_l1_loss
summary: The absolute error less beta / 2, rounded off by a parabola below beta.
kind: normalisation
args:
  x: {dtypes: floats}
  target: {shape: x.shape}
  beta: {values: [1.0, 0.3, 2.5], default: 1.0}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.smooth_l1_loss
calls:
  torch: torch.nn.functional.smooth_l1_loss(x, target, beta=beta, reduction=reduction)
  paddle:
    function:
      call: paddle.nn.functional.smooth_l1_loss(x, target, delta=beta, is_huber=False, reduction=reduction)
      versions: ">=3.3"
    huber: paddle.nn.functional.smooth_l1_loss(x, target, reduction=reduction)
  mindspore: mindspore.ops.smooth_l1_loss(x, target, beta=beta, reduction=reduction)
  jax: {absent: It has no losses.}
conventions:
  unreduced:
    summary: By default the losses are not reduced.
    source: The signature of mindspore.ops.smooth_l1_loss in 2.10.0.
    frameworks: [mindspore]
    defaults: {reduction: none}
examples:
  - {x: [1, 5], target: [2, 2], beta: 2.0, reduction: none, expect: [0.25, 2]}
