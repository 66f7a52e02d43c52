op: remainder
aliases: [mod, floor_mod]
summary: The remainder of floor division, which has the sign of y.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {scalar: true, int_domain: y != 0}
reference: division.remainder
accuracy: exact
atol: none
calls:
  torch:
    function: torch.remainder(x, y)
    operator: x % y
  paddle:
    function: paddle.remainder(x, y)
    operator: x % y
  mindspore:
    function: mindspore.ops.remainder(x, y)
    operator: x % y
  jax: jax.numpy.remainder(x, y)
examples:
  - {x: [7, -7, 7], y: [3, 3, -3], expect: [1, 2, -2]}
