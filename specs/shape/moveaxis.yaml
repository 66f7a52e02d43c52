op: moveaxis
aliases: [movedim]
summary: Moves axes to other positions; the rest keep their order.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  source: {axis: x, values: [0, -1, [0, 1]]}
  destination: {axis: x, values: [-1, 1, [-1, 0]]}
where: ["len(each(source)) == len(each(destination))"]
reference: shapes.moveaxis
calls:
  torch: torch.moveaxis(x, source, destination)
  paddle: paddle.moveaxis(x, source, destination)
  mindspore: mindspore.ops.moveaxis(x, source, destination)
  jax: jax.numpy.moveaxis(x, source, destination)
examples:
  - {x: [[[1, 2]], [[3, 4]]], source: 0, destination: -1, expect: [[[1, 3], [2, 4]]]}
