op: greater_equal
summary: Whether x is at least y.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {scalar: true}
output: bool
reference: comparison.greater_equal
accuracy: exact
calls:
  torch:
    function: torch.ge(x, y)
    operator: x >= y
  paddle:
    function: paddle.greater_equal(x, y)
    operator: x >= y
  mindspore:
    function: mindspore.ops.greater_equal(x, y)
    operator: x >= y
  jax: jax.numpy.greater_equal(x, y)
examples:
  - {x: [1, 2, 3, nan], y: [2, 2, 2, nan], expect: [false, true, true, false]}
