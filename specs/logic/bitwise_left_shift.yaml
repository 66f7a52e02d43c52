op: bitwise_left_shift
aliases: [left_shift, shift_left]
summary: x times 2 to the power of y; the bits that leave the dtype are lost.
kind: elementwise
args:
  x: {dtypes: ints}
  y:
    scalar: true
    domain: 0 <= y <= (63 if x.dtype == int64 else 31 if x.dtype == int32 else 7)
    points: [7, 31, 32, 63]
reference: logic.bitwise_left_shift
accuracy: exact
calls:
  torch:
    function: torch.bitwise_left_shift(x, y)
    operator: x << y
  paddle:
    function: paddle.bitwise_left_shift(x, y)
    operator: x << y
  mindspore: mindspore.ops.bitwise_left_shift(x, y)
  jax: jax.numpy.bitwise_left_shift(x, y)
examples:
  - {x: [5, -7], y: [2, 1], expect: [20, -14]}
