op: triu
summary: The elements on and above a diagonal, and zeros below it.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  offset: {values: [0, 1, -2, 99], default: 0}
where: ["x.ndim >= 2"]
reference: diagonals.triu
calls:
  torch: {function: "torch.triu(x, offset)", inplace: x.triu_(offset)}
  paddle: {function: "paddle.triu(x, offset)", inplace: x.triu_(offset)}
  mindspore: mindspore.ops.triu(x, offset)
  jax: jax.numpy.triu(x, k=offset)
examples:
  - {x: [[1, 2], [3, 4]], expect: [[1, 2], [0, 4]]}
