op: cross_entropy
summary: The negative log-softmax of the logits at each label.
kind: normalisation
dims: {N: [6, 1, 67], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C]}
  labels: {shape: [N], index: C}
  weight: {shape: [C], optional: true, domain: 0 < weight < inf, range: [0.2, 3], grad: false}
  ignore_index: {values: [-100, 1], default: -100}
  reduction: {values: [none, mean, sum], default: mean}
  label_smoothing: {values: [0.0, 0.1], default: 0.0}
reference: losses.cross_entropy
calls:
  torch: >-
    torch.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction,
    label_smoothing=label_smoothing)
  paddle: >-
    paddle.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction,
    label_smoothing=label_smoothing)
  mindspore: >-
    mindspore.ops.cross_entropy(x, cast(labels, int32), weight=weight, ignore_index=ignore_index, reduction=reduction,
    label_smoothing=label_smoothing)
  jax: {absent: It has no losses.}
examples:
  - {x: [[0, 0], [3, 3]], labels: [0, 1], expect: 0.6931471805599453}
