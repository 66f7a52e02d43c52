op: less
summary: Whether x is less than y.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {scalar: true}
output: bool
reference: comparison.less
accuracy: exact
calls:
  torch:
    function: torch.lt(x, y)
    operator: x < y
  paddle:
    function: paddle.less_than(x, y)
    operator: x < y
  mindspore:
    function: mindspore.ops.less(x, y)
    operator: x < y
  jax: jax.numpy.less(x, y)
examples:
  - {x: [1, 2, 3, nan], y: [2, 2, 2, nan], expect: [true, false, false, false]}
