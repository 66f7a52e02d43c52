op: select_scatter
summary: A copy with the slice at one position along an axis replaced.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  position: {values: [1, 0, -1]}
  source: {shape: ["x.shape[:axis]", "x.shape[axis:][1:]"]}
where: ["-x.shape[axis] <= position < x.shape[axis]"]
reference: scattering.select_scatter
calls:
  torch: torch.select_scatter(x, source, axis, position)
  paddle: paddle.select_scatter(x, source, axis, position)
  mindspore: mindspore.ops.select_scatter(x, source, axis, position)
  jax: jax.lax.dynamic_update_index_in_dim(x, source, position, axis)
examples:
  - {x: [[1, 2], [3, 4]], axis: 1, position: 0, source: [8, 9], expect: [[8, 2], [9, 4]]}
