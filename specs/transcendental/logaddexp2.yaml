op: logaddexp2
summary: log2(2^x + 2^y), without overflow on the way.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {}
output: float
reference: exponentials.logaddexp2
calls:
  torch: torch.logaddexp2(x, y)
  paddle: {absent: Paddle has no such operator.}
  mindspore:
    function: mindspore.ops.logaddexp2(x, y)
    numpy: mindspore.numpy.logaddexp2(x, y)
  jax: jax.numpy.logaddexp2(x, y)
examples:
  - {x: [0, 1], y: [0, -2], expect: [1, 1.16992500144231]}
