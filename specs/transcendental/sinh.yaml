op: sinh
summary: The hyperbolic sine.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: trigonometry.sinh
signed_zeros: true
calls:
  torch:
    function: torch.sinh(x)
    in_place: x.sinh_()
  paddle:
    function: paddle.sinh(x)
    in_place: x.sinh_()
  mindspore: mindspore.ops.sinh(x)
  jax: jax.numpy.sinh(x)
examples:
  - {x: [1, -4], expect: [1.1752011936438, -27.2899171971278]}
