op: logaddexp
summary: log(exp(x) + exp(y)), without overflow on the way.
kind: elementwise
args:
  x: {dtypes: reals}
  y: {}
output: float
reference: exponentials.logaddexp
calls:
  torch: torch.logaddexp(x, y)
  paddle: paddle.logaddexp(x, y)
  mindspore:
    function: mindspore.ops.logaddexp(x, y)
    numpy: mindspore.numpy.logaddexp(x, y)
  jax: jax.numpy.logaddexp(x, y)
examples:
  - {x: [0, 1], y: [0, -2], expect: [0.693147180559945, 1.04858735157374]}
