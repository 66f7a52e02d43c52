op: log10
summary: The logarithm to base 10.
kind: elementwise
args:
  x: {dtypes: numbers, range: [0.05, 6], points: [0, 1]}
output: float
reference: exponentials.log10
calls:
  torch:
    function: torch.log10(x)
    in_place: x.log10_()
  paddle:
    function: paddle.log10(x)
    in_place: x.log10_()
  mindspore: mindspore.ops.log10(x)
  jax: jax.numpy.log10(x)
examples:
  - {x: [100, 2], expect: [2, 0.301029995663981]}
