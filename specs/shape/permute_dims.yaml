op: permute_dims
aliases: [swapdims, matrix_transpose]
summary: Puts the axes in another order.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axes: {axis: x, values: ["=range(x.ndim)[1:] + range(x.ndim)[:1]", "=range(-1, -1 - x.ndim, -1)", "=range(x.ndim)"]}
reference: shapes.permute_dims
calls:
  torch: torch.permute(x, axes)
  paddle: paddle.transpose(x, axes)
  mindspore: mindspore.ops.permute(x, tuple(axes))
  jax: jax.numpy.permute_dims(x, axes)
conventions:
  from_the_front:
    summary: Axes may not be negative.
    source: The docstring of jax.numpy.permute_dims in 0.10.2.
    frameworks: [jax]
    when: any(axis < 0 for axis in axes)
    refuses: isn't a permutation of operand dimensions
invalid:
  - {axes: [0, 0, 1]}
examples:
  - {x: [[1, 2, 3], [4, 5, 6]], axes: [1, 0], expect: [[1, 4], [2, 5], [3, 6]]}
