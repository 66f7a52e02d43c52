op: gcd
summary: The greatest common divisor, which is never negative.
kind: elementwise
args:
  x: {dtypes: ints, range: [-60, 60]}
  y: {range: [-60, 60]}
reference: division.gcd
accuracy: exact
calls:
  torch: torch.gcd(x, y)
  paddle: paddle.gcd(x, y)
  mindspore: mindspore.ops.gcd(x, y)
  jax: jax.numpy.gcd(x, y)
examples:
  - {x: [12, -9, 0], y: [18, 6, 0], expect: [6, 3, 0]}
