op: bitwise_right_shift
aliases: [right_shift, shift_right_arithmetic]
summary: x divided by 2 to the power of y, rounded down.
kind: elementwise
args:
  x: {dtypes: ints}
  y:
    scalar: true
    domain: 0 <= y <= (63 if x.dtype == int64 else 31 if x.dtype == int32 else 7)
    points: [7, 31, 32, 63]
reference: logic.bitwise_right_shift
accuracy: exact
calls:
  torch:
    function: torch.bitwise_right_shift(x, y)
    operator: x >> y
  paddle:
    function: paddle.bitwise_right_shift(x, y)
    operator: x >> y
  mindspore: mindspore.ops.bitwise_right_shift(x, y)
  jax: jax.numpy.bitwise_right_shift(x, y)
examples:
  - {x: [5, -7], y: [2, 1], expect: [1, -4]}
