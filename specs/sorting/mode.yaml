op: mode
summary: A most frequent value along an axis, and where it is.
kind: movement
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x, default: -1}
  keepdims: {values: [false, true], default: false}
where: ["x.shape[axis] > 0"]
outputs:
  values: {dtype: same, unique: false}
  indices: {dtype: index, unique: false}
real_sizes:
  standard:
    - {x: [65, 129]}
  deep:
    - {x: [3, 2053]}
reference: sorting.mode
judge: sorting.is_mode
skip: {nan: "NaN equals nothing, so it has no frequency."}
calls:
  torch: torch.mode(x, dim=axis, keepdim=keepdims)
  paddle: paddle.mode(x, axis=axis, keepdim=keepdims)
  mindspore: {absent: It has no mode.}
  jax:
    call: jax.scipy.stats.mode(x, axis=axis, keepdims=keepdims)
    order: [values, null]
conventions:
  first_axis:
    summary: The default is the first axis.
    source: The docstring of jax.scipy.stats.mode in 0.10.2.
    frameworks: [jax]
    defaults: {axis: 0}
examples:
  - {x: [2, 7, 7, 1], expect: {values: 7}}
