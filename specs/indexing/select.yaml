op: select
summary: The slice at one position along an axis, without that axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x, values: [-1, 0, 1]}
  position: {values: [1, 0, -1]}
where: ["-x.shape[axis] <= position < x.shape[axis]"]
reference: indexing.select
calls:
  torch: torch.select(x, axis, position)
  paddle:
    call: >-
      x[position] if axis == 0 else x[:, position] if axis == 1 else x[..., position] if axis in (-1, x.ndim - 1) else
      x[:, :, position] if axis == 2 else x[:, :, :, position]
    when: -1 <= axis < 4 or axis == x.ndim - 1
  mindspore: mindspore.mint.select(x, axis, position)
  jax: jax.lax.index_in_dim(x, position, axis, keepdims=False)
invalid:
  - {position: 9}
examples:
  - {x: [[1, 2], [3, 4]], axis: -1, position: 1, expect: [2, 4]}
