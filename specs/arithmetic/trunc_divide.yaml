op: trunc_divide
aliases: [TruncateDiv]
summary: The quotient, rounded towards zero to a whole number.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {scalar: true, int_domain: y != 0}
reference: division.trunc_divide
accuracy: quotient
atol: none
calls:
  torch: torch.div(x, y, rounding_mode='trunc')
  paddle: {call: "paddle.divide(x, y, rounding_mode='trunc')", versions: ">=3.3"}
  mindspore: mindspore.ops.div(x, y, rounding_mode='trunc')
  jax:
    call: jax.lax.div(x, y)
    when: x.dtype in ints and x.dtype == y.dtype and (x.ndim == y.ndim or x.ndim * y.ndim == 0)
examples:
  - {x: [7, -7, 7], y: [2, 2, -2], expect: [3, -3, -3]}
