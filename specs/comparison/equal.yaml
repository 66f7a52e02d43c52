op: equal
summary: Whether x equals y.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  y: {scalar: true}
output: bool
reference: comparison.equal
accuracy: exact
calls:
  torch:
    function: torch.eq(x, y)
    operator: x == y
  paddle:
    function: paddle.equal(x, y)
    operator: x == y
  mindspore:
    function: mindspore.ops.equal(x, y)
    operator: x == y
  jax: jax.numpy.equal(x, y)
examples:
  - {x: [1, 2, 3, nan], y: [2, 2, 2, nan], expect: [false, true, false, false]}
