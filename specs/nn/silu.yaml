op: silu
aliases: [swish]
summary: x sigmoid(x), also called swish.
kind: elementwise
args:
  x: {dtypes: floats}
reference: activations.silu
calls:
  torch: torch.nn.functional.silu(x)
  paddle: paddle.nn.functional.silu(x)
  mindspore: mindspore.ops.silu(x)
  jax: jax.nn.silu(x)
examples:
  - {x: [0, 1], expect: [0, 0.7310585786300049]}
