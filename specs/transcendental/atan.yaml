op: atan
summary: The principal inverse tangent.
kind: elementwise
args:
  x: {dtypes: numbers, points: [1j, -1j]}
output: float
reference: trigonometry.atan
signed_zeros: true
calls:
  torch:
    function: torch.atan(x)
    in_place: x.atan_()
  paddle:
    function: paddle.atan(x)
    in_place: x.atan_()
  mindspore: mindspore.ops.atan(x)
  jax: jax.numpy.arctan(x)
examples:
  - {x: [1, -4], expect: [0.785398163397448, -1.32581766366803]}
