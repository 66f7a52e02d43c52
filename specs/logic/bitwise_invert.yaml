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
conventions:
  tilde_is_logical:
    summary: The operator ~ is logical negation for integers too.
    source: The code of mindspore.Tensor.__invert__ in 2.10.0.
    frameworks: [mindspore]
    reference: logic.logical_not
    dtypes: bool
examples:
  - {x: [0, 5, -1], expect: [-1, -6, 0]}
