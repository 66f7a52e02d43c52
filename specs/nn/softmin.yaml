op: softmin
summary: softmax of -x along an axis.
kind: normalisation
args:
  x: {dtypes: floats}
  axis: {axis: x}
reference: gates.softmin
calls:
  torch: torch.nn.functional.softmin(x, axis)
  paddle: {absent: Paddle has no softmin.}
  mindspore: mindspore.ops.softmin(x, axis)
  jax: {absent: It has no such operator.}
examples:
  - {x: [0, 1], axis: 0, expect: [0.7310585786300049, 0.2689414213699951]}
