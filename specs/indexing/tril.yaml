op: tril
summary: The elements on and below a diagonal, and zeros above it.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  offset: {values: [0, 1, -2, 99], default: 0}
where: ["x.ndim >= 2"]
reference: diagonals.tril
calls:
  torch: {function: "torch.tril(x, offset)", inplace: x.tril_(offset)}
  paddle: {function: "paddle.tril(x, offset)", inplace: x.tril_(offset)}
  mindspore: mindspore.ops.tril(x, offset)
  jax: jax.numpy.tril(x, k=offset)
examples:
  - {x: [[1, 2], [3, 4]], expect: [[1, 0], [3, 4]]}
