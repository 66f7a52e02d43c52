op: fmin
summary: The smaller of two numbers; a NaN is passed over.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {}
reference: comparison.fmin
accuracy: exact
atol: none
calls:
  torch: torch.fmin(x, y)
  paddle: paddle.fmin(x, y)
  mindspore: {call: "mindspore.ops.fmin(x, y)", absent: MindSpore 2.10.0 lists no platform for it.}
  jax: jax.numpy.fmin(x, y)
examples:
  - {x: [1, 2, 7], y: [3, -5, nan], expect: [1, -5, 7]}
