op: unique_consecutive
summary: The first of each run of equal values or slices, the run of each, and the runs' lengths.
kind: movement
args:
  x: {dtypes: [numbers, bool], grad: false}
  axis: {axis: x, values: [null, 0, -1], default: null}
where: ["axis is None or x.size > 0"]
shapes: [{x: [19]}]
outputs: {values: same, inverse: index, counts: index}
reference: sets.unique_consecutive
calls:
  torch: torch.unique_consecutive(x, return_inverse=True, return_counts=True, dim=axis)
  paddle: paddle.unique_consecutive(x, return_inverse=True, return_counts=True, axis=axis)
  mindspore: mindspore.ops.unique_consecutive(x, return_inverse=True, return_counts=True, dim=axis)
  jax: {absent: It has no such operator.}
conventions:
  flat_inverse:
    summary: Without an axis the input is flattened first, so the inverse is a vector.
    source: The docstring of paddle.unique_consecutive in 3.3.1.
    frameworks: [paddle]
    reference: sets.unique_consecutive_flattened
    when: axis is None
examples:
  - {x: [1, 1, 2, 1], expect: {values: [1, 2, 1], inverse: [0, 0, 1, 2], counts: [2, 1, 1]}}
  - {x: [[1, 2], [1, 2], [1, 3]], axis: 0, expect: {values: [[1, 2], [1, 3]], inverse: [0, 0, 1], counts: [2, 1]}}
