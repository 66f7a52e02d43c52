op: asinh
summary: The principal inverse hyperbolic sine.
kind: elementwise
args:
  x: {dtypes: numbers, points: [1j, -1j]}
output: float
reference: trigonometry.asinh
signed_zeros: true
calls:
  torch:
    function: torch.asinh(x)
    in_place: x.asinh_()
  paddle:
    function: paddle.asinh(x)
    in_place: x.asinh_()
  mindspore: mindspore.ops.asinh(x)
  jax: jax.numpy.arcsinh(x)
examples:
  - {x: [1, -4], expect: [0.881373587019543, -2.0947125472611]}
