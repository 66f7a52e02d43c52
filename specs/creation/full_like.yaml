op: full_like
summary: One value in the shape and dtype of a tensor.
kind: movement
args:
  x: {dtypes: [numbers, bool], grad: false}
  value: {values: ["=True if x.dtype == 'bool' else 3", "=2**53 + 1 if x.dtype == int64 else 2**24 + 1 if x.dtype == int32 else 100 if x.dtype in ints else 0.1", -inf]}
where: ["x.dtype != 'bool' or value is True", "x.dtype not in ints or value > 0"]
reference: creation.full_like
calls:
  torch: torch.full_like(x, value)
  paddle: paddle.full_like(x, value)
  mindspore: mindspore.ops.full_like(x, value)
  jax: jax.numpy.full_like(x, value)
conventions:
  no_conversion_to_bool:
    summary: A number other than 0 and 1 is refused for bool.
    source: An explicit check in paddle.full_like in 3.3.1, whose message says so.
    frameworks: [paddle]
    when: x.dtype == 'bool'
    refuses: out of range for target type
examples:
  - {x: [1, 0], value: 7, expect: [7, 7]}
