op: greater
summary: Whether x is greater than y.
kind: elementwise
args:
  x: {dtypes: [reals, bool]}
  y: {scalar: true}
output: bool
reference: comparison.greater
accuracy: exact
calls:
  torch:
    function: torch.gt(x, y)
    operator: x > y
  paddle:
    function: paddle.greater_than(x, y)
    operator: x > y
  mindspore:
    function: mindspore.ops.greater(x, y)
    operator: x > y
  jax: jax.numpy.greater(x, y)
examples:
  - {x: [1, 2, 3, nan], y: [2, 2, 2, nan], expect: [false, false, true, false]}
