op: full_like
summary: One value in the shape and dtype of a tensor.
kind: movement
args:
  x: {dtypes: [float16, float32, float64, complex64, int32, int64], grad: false}
  value: {values: [3, "=2**53 + 1 if x.dtype == int64 else 2**24 + 1 if x.dtype == int32 else 0.1", -inf]}
where: ["x.dtype not in ints or value > 0"]
reference: creation.full_like
calls:
  torch: torch.full_like(x, value)
  paddle: paddle.full_like(x, value)
  mindspore: mindspore.ops.full_like(x, value)
  jax: jax.numpy.full_like(x, value)
examples:
  - {x: [1, 0], value: 7, expect: [7, 7]}
