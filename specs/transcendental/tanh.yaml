op: tanh
summary: The hyperbolic tangent.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: trigonometry.tanh
signed_zeros: true
calls:
  torch:
    function: torch.tanh(x)
    in_place: x.tanh_()
  paddle:
    function: paddle.tanh(x)
    in_place: x.tanh_()
  mindspore: mindspore.ops.tanh(x)
  jax: jax.numpy.tanh(x)
examples:
  - {x: [1, -4], expect: [0.761594155955765, -0.999329299739067]}
