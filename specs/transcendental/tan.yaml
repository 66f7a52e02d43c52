op: tan
summary: The tangent.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: trigonometry.tan
signed_zeros: true
calls:
  torch:
    function: torch.tan(x)
    in_place: x.tan_()
  paddle:
    function: paddle.tan(x)
    in_place: x.tan_()
  mindspore: mindspore.ops.tan(x)
  jax: jax.numpy.tan(x)
examples:
  - {x: [1, -4], expect: [1.5574077246549, -1.15782128234958]}
