op: isclose
summary: Whether |x - y| <= atol + rtol |y|. An infinity is close only to itself.
kind: elementwise
args:
  x: {dtypes: numbers}
  y: {}
  rtol: {values: [0.3], default: 1e-5}
  atol: {values: [0.1], default: 1e-8}
  equal_nan: {values: [true], default: false}
mixed: []
output: bool
reference: comparison.isclose
accuracy: exact
calls:
  torch: torch.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  paddle: paddle.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  mindspore: mindspore.ops.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
  jax: jax.numpy.isclose(x, y, rtol=rtol, atol=atol, equal_nan=equal_nan)
conventions:
  same_shapes:
    summary: The two tensors are not broadcast.
    source: An explicit check in paddle.isclose in 3.3.1, whose message says so.
    frameworks: [paddle]
    when: x.shape != y.shape
    refuses: PreconditionNotMet
examples:
  - {x: [1, 1, 0, nan], y: [1.000001, 1.0001, 1e-9, nan], expect: [true, false, true, false]}
  - {x: [3, 4], y: [4, 3], rtol: 0.3, expect: [true, false]}
