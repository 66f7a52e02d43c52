op: log2
summary: The logarithm to base 2.
kind: elementwise
args:
  x: {dtypes: numbers, range: [0.05, 6], points: [0, 1]}
output: float
reference: exponentials.log2
calls:
  torch:
    function: torch.log2(x)
    in_place: x.log2_()
  paddle:
    function: paddle.log2(x)
    in_place: x.log2_()
  mindspore: mindspore.ops.log2(x)
  jax: jax.numpy.log2(x)
examples:
  - {x: [8, 10], expect: [3, 3.32192809488736]}
