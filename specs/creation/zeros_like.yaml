op: zeros_like
summary: Zeros in the shape and dtype of a tensor.
kind: movement
args:
  x: {dtypes: [numbers, bool], grad: false}
reference: creation.zeros_like
calls:
  torch: torch.zeros_like(x)
  paddle: paddle.zeros_like(x)
  mindspore: mindspore.ops.zeros_like(x)
  jax: jax.numpy.zeros_like(x)
examples:
  - {x: [1, 0], expect: [0, 0]}
