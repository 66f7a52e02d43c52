op: hardswish
aliases: [HSwish, hard_silu]
summary: x hardsigmoid(x).
kind: elementwise
args:
  x: {dtypes: floats, points: [-3, 3]}
reference: activations.hardswish
calls:
  torch: torch.nn.functional.hardswish(x)
  paddle: paddle.nn.functional.hardswish(x)
  mindspore: mindspore.ops.hardswish(x)
  jax: jax.nn.hard_swish(x)
examples:
  - {x: [-4, 1.5, 4], expect: [0, 1.125, 4]}
