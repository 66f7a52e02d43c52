op: cross_entropy
aliases: [softmax_with_cross_entropy]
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
  torch: &torch >-
    torch.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction,
    label_smoothing=label_smoothing)
  paddle: >-
    paddle.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction,
    label_smoothing=label_smoothing)
  mindspore: &mindspore >-
    mindspore.ops.cross_entropy(x, cast(labels, int32), weight=weight, ignore_index=ignore_index, reduction=reduction,
    label_smoothing=label_smoothing)
  jax: &no_jax {absent: It has no losses.}
examples:
  - {x: [[0, 0], [3, 3]], labels: [0, 1], expect: 0.6931471805599453}
  # A language model's padding: the mean is over the other samples.
  - {x: [[0, 0], [3, 3], [1, 2]], labels: [0, 1, -100], expect: 0.6931471805599453}
variants:
  soft_labels:
    summary: Each sample has a probability for each class, in place of a label.
    when: labels.shape == x.shape
    dims: {N: [6, 1], S: [[], [2, 3]]}
    args:
      x: {shape: [N, C, S]}
      labels: {shape: x.shape, make: losses.probabilities, grad: false}
      ignore_index: null
    real_sizes: [{N: 129, C: 255}, {N: 64, C: 1000}, {N: 3, C: 32003}, {N: 1, C: 19, S: [65, 67]}]
    reference: losses.soft_cross_entropy
    calls:
      torch: >-
        torch.nn.functional.cross_entropy(x, labels, weight=weight, reduction=reduction,
        label_smoothing=label_smoothing)
      paddle: >-
        paddle.nn.functional.cross_entropy(x, labels, weight=weight, reduction=reduction, soft_label=True, axis=1,
        label_smoothing=label_smoothing)
      mindspore: >-
        mindspore.ops.cross_entropy(x, labels, weight=weight, reduction=reduction, label_smoothing=label_smoothing)
      jax: *no_jax
    conventions:
      weighted_by_sample:
        summary: A sample counts with the expected weight of its class, and unreduced losses keep the axis of classes.
        source: The docstring of paddle.nn.functional.cross_entropy in 3.3.1.
        frameworks: [paddle]
        reference: losses.soft_cross_entropy_weighted_by_sample
    examples:
      - {x: [[0, 0]], labels: [[0.25, 0.75]], expect: 0.6931471805599453}
  images:
    summary: A label for each position of an image or a sequence, with the classes along axis 1.
    when: x.ndim > 2
    dims: {N: [2, 1], S: [[3, 4], [7], [2, 3, 2]]}
    args:
      x: {shape: [N, C, S]}
      labels: {shape: [N, S], index: C}
    real_sizes:
      standard:
        - {N: 2, C: 19, S: [17, 33]}
        - {N: 1, C: 19, S: [128, 193], weight: null, reduction: mean}
      deep:
        - {N: 1, C: 150, S: [64, 64]}
        - {N: 2, C: 3, S: [257, 259], reduction: mean}
    calls:
      torch: *torch
      paddle: >-
        paddle.nn.functional.cross_entropy(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction,
        axis=1, label_smoothing=label_smoothing)
      mindspore: *mindspore
      jax: *no_jax
