op: nll_loss
summary: The negative of the log-probability at each label.
kind: normalisation
dims: {N: [6, 1, 67], C: [5, 2, 19], S: [[], [3], [2, 3]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  labels: {shape: [N, S], index: C}
  weight: {shape: [C], optional: true, domain: 0 < weight < inf, range: [0.2, 3], grad: false}
  ignore_index: {values: [-100, 1], default: -100}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.nll_loss
calls: &calls
  torch: torch.nn.functional.nll_loss(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction)
  paddle: paddle.nn.functional.nll_loss(x, labels, weight=weight, ignore_index=ignore_index, reduction=reduction)
  mindspore: >-
    mindspore.ops.nll_loss(x, cast(labels, int32), weight=weight, ignore_index=ignore_index, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [[-1, -2], [-3, -4]], labels: [0, 1], weight: [1, 3], expect: 3.25}
variants:
  images:
    summary: Images, which have a kernel of their own, under every strategy and at the sizes of segmentation models.
    dims: {N: [2], C: [5], S: [[3, 4]]}
    real_sizes:
      standard:
        - {N: 2, C: 19, S: [17, 33]}
        - {N: 1, C: 19, S: [128, 193], weight: null, reduction: mean}
      deep:
        - {N: 1, C: 150, S: [64, 64]}
        - {N: 2, C: 3, S: [257, 259], reduction: mean}
    calls: *calls
