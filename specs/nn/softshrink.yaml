op: softshrink
summary: x, moved towards 0 by lambd at most.
kind: elementwise
args:
  x: {dtypes: floats, points: [=lambd, =-lambd]}
  lambd: {values: [0.5, 1.3, 0.0], default: 0.5}
reference: activations.softshrink
accuracy: arithmetic
calls:
  torch: torch.nn.functional.softshrink(x, lambd=lambd)
  paddle: paddle.nn.functional.softshrink(x, threshold=lambd)
  mindspore: mindspore.ops.softshrink(x, lambd=lambd)
  jax: {absent: It has no such operator.}
examples:
  - {x: [-2, 0.25, 0.75], expect: [-1.5, 0, 0.25]}
