op: lcm
summary: The least common multiple, which is never negative.
kind: elementwise
args:
  x: {dtypes: ints}
  y: {}
reference: division.lcm
accuracy: exact
calls:
  torch: torch.lcm(x, y)
  paddle: paddle.lcm(x, y)
  mindspore: mindspore.ops.lcm(x, y)
  jax: jax.numpy.lcm(x, y)
examples:
  - {x: [4, -9, 0], y: [6, 6, 5], expect: [12, 18, 0]}
