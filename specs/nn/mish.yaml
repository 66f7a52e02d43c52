op: mish
summary: x tanh(log(1 + exp(x))).
kind: elementwise
args:
  x: {dtypes: floats}
reference: activations.mish
calls:
  torch: torch.nn.functional.mish(x)
  paddle: paddle.nn.functional.mish(x)
  mindspore: mindspore.ops.mish(x)
  jax: jax.nn.mish(x)
examples:
  - {x: [0, 1], expect: [0, 0.86509838826731]}
