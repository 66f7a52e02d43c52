op: not_equal
summary: Whether x differs from y.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  y: {scalar: true}
output: bool
reference: comparison.not_equal
accuracy: exact
calls:
  torch:
    function: torch.ne(x, y)
    operator: x != y
  paddle:
    function: paddle.not_equal(x, y)
    operator: x != y
  mindspore:
    function: mindspore.ops.not_equal(x, y)
    operator: x != y
  jax: jax.numpy.not_equal(x, y)
examples:
  - {x: [1, 2, 3, nan], y: [2, 2, 2, nan], expect: [true, false, true, true]}
