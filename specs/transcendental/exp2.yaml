op: exp2
summary: 2 to the power x.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: exponentials.exp2
calls:
  torch:
    function: torch.exp2(x)
    in_place: x.exp2_()
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.exp2(x)
  jax: jax.numpy.exp2(x)
examples:
  - {x: [0.5, -3], expect: [1.4142135623731, 0.125]}
