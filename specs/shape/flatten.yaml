op: flatten
summary: Merges a run of axes into one.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  first: {axis: x, values: [0, 1, -2], default: 0}
  last: {axis: x, values: [-1, 1], default: -1}
where: ["first % x.ndim <= last % x.ndim"]
reference: shapes.flatten
calls:
  torch: torch.flatten(x, start_dim=first, end_dim=last)
  paddle: paddle.flatten(x, start_axis=first, stop_axis=last)
  mindspore: mindspore.ops.flatten(x, start_dim=first, end_dim=last)
  jax:
    call: jax.lax.collapse(x, first % x.ndim, last % x.ndim + 1)
    when: max(first, last) < x.ndim and min(first, last) >= -x.ndim
conventions:
  keeps_batch:
    summary: By default the first axis is kept.
    source: The docstring of mindspore.ops.flatten in 2.10.0.
    frameworks: [mindspore]
    when: x.ndim > 1
    defaults: {first: 1}
examples:
  - {x: [[1, 2], [3, 4]], first: 0, expect: [1, 2, 3, 4]}
