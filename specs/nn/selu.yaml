op: selu
summary: elu, with the slope and scale that preserve a mean of 0 and a variance of 1.
kind: elementwise
args:
  x: {dtypes: floats, points: [0]}
reference: activations.selu
calls:
  torch: torch.nn.functional.selu(x)
  paddle: paddle.nn.functional.selu(x)
  mindspore: mindspore.ops.selu(x)
  jax: jax.nn.selu(x)
examples:
  - {x: [1, -inf], expect: [1.0507009873554805, -1.758099340847377]}
