op: softsign
summary: x / (1 + |x|).
kind: elementwise
args:
  x: {dtypes: floats, points: [0]}
reference: activations.softsign
calls:
  torch: torch.nn.functional.softsign(x)
  paddle: paddle.nn.functional.softsign(x)
  mindspore: mindspore.ops.softsign(x)
  jax: jax.nn.soft_sign(x)
examples:
  - {x: [-3, 1], expect: [-0.75, 0.5]}
