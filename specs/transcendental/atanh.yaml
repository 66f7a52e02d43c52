op: atanh
summary: The principal inverse hyperbolic tangent.
kind: elementwise
args:
  x: {dtypes: numbers, range: [-1, 1], points: [1, -1]}
output: float
reference: trigonometry.atanh
signed_zeros: true
calls:
  torch:
    function: torch.atanh(x)
    in_place: x.atanh_()
  paddle:
    function: paddle.atanh(x)
    in_place: x.atanh_()
  mindspore: mindspore.ops.atanh(x)
  jax: jax.numpy.arctanh(x)
examples:
  - {x: [0.5, -0.75], expect: [0.549306144334055, -0.972955074527657]}
