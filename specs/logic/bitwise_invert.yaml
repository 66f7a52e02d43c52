op: bitwise_invert
summary: Every bit reversed.
kind: elementwise
args:
  x: {dtypes: [ints, int16, bool]}
reference: logic.bitwise_invert
accuracy: exact
calls:
  torch:
    function: torch.bitwise_not(x)
    operator: "~x"
  paddle:
    function: paddle.bitwise_not(x)
    operator: "~x"
  mindspore:
    function: mindspore.ops.invert(x)
    operator: "~x"
  jax: jax.numpy.bitwise_invert(x)
examples:
  - {x: [0, 5, -1], expect: [-1, -6, 0]}
