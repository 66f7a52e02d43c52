op: bitwise_or
summary: The bits of which either is set.
kind: elementwise
args:
  x: {dtypes: [ints, int16, bool]}
  y: {scalar: true}
reference: logic.bitwise_or
accuracy: exact
calls:
  torch:
    function: torch.bitwise_or(x, y)
    operator: x | y
  paddle:
    function: paddle.bitwise_or(x, y)
    operator: x | y
  mindspore:
    function: mindspore.ops.bitwise_or(x, y)
    operator: x | y
  jax: jax.numpy.bitwise_or(x, y)
examples:
  - {x: [12, -1], y: [10, 5], expect: [14, -1]}
