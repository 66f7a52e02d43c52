op: multi_margin_loss
summary: max(0, margin - x[label] + x[j]) ** p, summed over the other classes j and divided by the number of all.
kind: normalisation
dims: {N: [6, 1, 67, 0], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C]}
  labels: {shape: [N], index: C}
  p: {values: [1, 2], default: 1}
  margin: {values: [1, 2, 0.3], default: 1}
  weight: {shape: [C], optional: true, domain: 0 < weight < inf, range: [0.2, 3], grad: false}
  reduction: {values: [none, mean, sum], default: mean}
reference: margins.multi_margin_loss
non_finite: loose
calls:
  torch: torch.nn.functional.multi_margin_loss(x, labels, p=p, margin=margin, weight=weight, reduction=reduction)
  paddle: paddle.nn.functional.multi_margin_loss(x, labels, p=p, margin=margin, weight=weight, reduction=reduction)
  mindspore:
    call: mindspore.ops.multi_margin_loss(x, labels, p=p, margin=margin, weight=weight, reduction=reduction)
    when: margin % 1 == 0  # its docstring asks for an int
  jax: {absent: It has no losses.}
invalid:
  - {weight: [3]}
examples:
  - {x: [[1, 2, 4, 8]], labels: [2], expect: 1.25}
