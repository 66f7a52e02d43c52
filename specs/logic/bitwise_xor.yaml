op: bitwise_xor
summary: The bits of which exactly one is set.
kind: elementwise
args:
  x: {dtypes: [ints, int16, bool]}
  y: {scalar: true}
reference: logic.bitwise_xor
accuracy: exact
calls:
  torch:
    function: torch.bitwise_xor(x, y)
    operator: x ^ y
  paddle:
    function: paddle.bitwise_xor(x, y)
    operator: x ^ y
  mindspore:
    function: mindspore.ops.bitwise_xor(x, y)
    operator: x ^ y
  jax: jax.numpy.bitwise_xor(x, y)
examples:
  - {x: [12, -1], y: [10, 5], expect: [6, -6]}
