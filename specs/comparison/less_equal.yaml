op: less_equal
summary: Whether x is at most y.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {scalar: true}
output: bool
reference: comparison.less_equal
accuracy: exact
calls:
  torch:
    function: torch.le(x, y)
    operator: x <= y
  paddle:
    function: paddle.less_equal(x, y)
    operator: x <= y
  mindspore:
    function: mindspore.ops.less_equal(x, y)
    operator: x <= y
  jax: jax.numpy.less_equal(x, y)
examples:
  - {x: [1, 2, 3, nan], y: [2, 2, 2, nan], expect: [true, true, false, false]}
