op: nextafter
summary: The number of the dtype next to x in the direction of y.
kind: elementwise
args:
  x: {dtypes: floats, grad: false}
  y: {grad: false}
mixed: []
reference: floats.nextafter
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: torch.nextafter(x, y)
  paddle: paddle.nextafter(x, y)
  mindspore: mindspore.ops.nextafter(x, y)
  jax: jax.numpy.nextafter(x, y)
examples:
  - {x: [1, 1], y: [2, 0], expect: [1.0000000000000002, 0.9999999999999999]}
