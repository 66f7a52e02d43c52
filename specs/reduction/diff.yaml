op: diff
summary: The n-th forward difference along an axis, after joining optional ends on.
kind: movement
args:
  x: {dtypes: numbers}
  n: {values: [1, 2, 3], default: 1}
  axis: {axis: x, default: -1}
  prepend: {shape: x.shape, optional: true}
  append: {shape: x.shape, optional: true}
reference: scans.diff
accuracy: arithmetic
calls:
  torch: torch.diff(x, n=n, dim=axis, prepend=prepend, append=append)
  paddle: paddle.diff(x, n=n, axis=axis, prepend=prepend, append=append)
  mindspore:  # its docstring admits only n = 1, and no empty tensor
    call: mindspore.ops.diff(x, n=n, axis=axis, prepend=prepend, append=append)
    when: n == 1 and x.size > 0
  jax: jax.numpy.diff(x, n=n, axis=axis, prepend=prepend, append=append)
examples:
  - {x: [1, 4, 9, 16], expect: [3, 5, 7]}
