op: slice
aliases: [strided_slice]
summary: Python's slice along the first or the last axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  start: {values: [1, null, -2, -99]}
  stop: {values: [null, -1, 0, 99]}
  step: {values: [2, 1, -1, -2]}
  last: {values: [true, false]}
where: ["x.ndim > 0"]
reference: indexing.sliced
calls:
  torch: "x[..., start:stop:step] if last else x[start:stop:step]"
  paddle: "x[..., start:stop:step] if last else x[start:stop:step]"
  mindspore: "x[..., start:stop:step] if last else x[start:stop:step]"
  jax: x[..., start:stop:step] if last else x[start:stop:step]
conventions:
  forwards_only:
    summary: A negative step is refused.
    source: An explicit check in PyTorch's slicing, whose message says so.
    frameworks: [torch]
    when: step < 0
    refuses: step must be greater than zero
invalid:
  - {step: 0}
examples:
  - {x: [1, 2, 3, 4, 5], start: -2, stop: null, step: -2, last: true, expect: [4, 2]}
variants:
  axis:
    summary: Along any axis.
    args:
      axis: {axis: x, values: [1, 0, 2, 3]}
      last: null
    reference: indexing.sliced_along
    calls:
      torch: &along
        when: 0 <= axis < min(x.ndim, 5) or axis == x.ndim - 1
        call: >-
          x[start:stop:step] if axis == 0 else x[..., start:stop:step] if axis == x.ndim - 1 else
          x[:, start:stop:step] if axis == 1 else x[:, :, start:stop:step] if axis == 2 else
          x[:, :, :, start:stop:step] if axis == 3 else x[:, :, :, :, start:stop:step]
      paddle: *along
      mindspore: *along
      jax: *along
    examples:
      - {x: [[[1], [2], [3]]], axis: 1, start: 1, stop: null, step: 1, expect: [[[2], [3]]]}
