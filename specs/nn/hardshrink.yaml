op: hardshrink
aliases: [HShrink]
summary: x where its magnitude exceeds lambd, and otherwise 0.
kind: elementwise
args:
  x: {dtypes: floats, points: [=lambd, =-lambd]}
  lambd: {values: [0.5, 1.3, 0.0], default: 0.5}
reference: activations.hardshrink
accuracy: exact
atol: none
calls:
  torch: torch.nn.functional.hardshrink(x, lambd=lambd)
  paddle: paddle.nn.functional.hardshrink(x, threshold=lambd)
  mindspore: mindspore.ops.hardshrink(x, lambd=lambd)
  jax: {absent: It has no such operator.}
examples:
  - {x: [-2, 0.5, 0.75], expect: [-2, 0, 0.75]}
