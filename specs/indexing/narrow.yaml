op: narrow
summary: A run of slices along an axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  start: {values: [1, 0, -2]}
  length: {values: [2, 1, 0]}
where: ["-x.shape[axis] <= start", "length <= (-start if start < 0 else x.shape[axis] - start)"]
reference: indexing.narrow
calls:
  torch: torch.narrow(x, axis, start, length)
  paddle: paddle.narrow(x, axis, start, length)
  mindspore: mindspore.ops.narrow(x, axis, start, length)
  jax: jax.lax.dynamic_slice_in_dim(x, start, length, axis)
conventions:
  from_the_front:
    summary: The start counts from the front, and the length is positive.
    source: An explicit check in mindspore.ops.narrow in 2.10.0, whose message says so.
    frameworks: [mindspore]
    when: start < 0 or length == 0
    refuses: must be in range of
invalid:
  - {length: 9}
examples:
  - {x: [1, 2, 3, 4], axis: 0, start: 1, length: 2, expect: [2, 3]}
