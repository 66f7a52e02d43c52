op: ones_like
summary: Ones in the shape and dtype of a tensor.
kind: movement
args:
  x: {dtypes: [numbers, bool], grad: false}
reference: creation.ones_like
calls:
  torch: torch.ones_like(x)
  paddle: paddle.ones_like(x)
  mindspore: mindspore.ops.ones_like(x)
  jax: jax.numpy.ones_like(x)
examples:
  - {x: [1, 0], expect: [1, 1]}
