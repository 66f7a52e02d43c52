op: log
summary: The natural logarithm.
kind: elementwise
args:
  x: {dtypes: numbers, range: [0.05, 6], points: [0, 1]}
output: float
reference: exponentials.log
calls:
  torch:
    function: torch.log(x)
    in_place: x.log_()
  paddle:
    function: paddle.log(x)
    in_place: x.log_()
  mindspore: mindspore.ops.log(x)
  jax: jax.numpy.log(x)
examples:
  - {x: [2, 0.125], expect: [0.693147180559945, -2.07944154167984]}
