op: bitwise_and
summary: The bits of which both are set.
kind: elementwise
args:
  x: {dtypes: [ints, int16, bool]}
  y: {scalar: true}
reference: logic.bitwise_and
accuracy: exact
calls:
  torch:
    function: torch.bitwise_and(x, y)
    operator: x & y
  paddle:
    function: paddle.bitwise_and(x, y)
    operator: x & y
  mindspore:
    function: mindspore.ops.bitwise_and(x, y)
    operator: x & y
  jax: jax.numpy.bitwise_and(x, y)
examples:
  - {x: [12, -1], y: [10, 5], expect: [8, 5]}
