op: acos
summary: The principal inverse cosine.
kind: elementwise
args:
  x: {dtypes: numbers, range: [-1, 1], points: [1, -1]}
output: float
reference: trigonometry.acos
calls:
  torch:
    function: torch.acos(x)
    in_place: x.acos_()
  paddle:
    function: paddle.acos(x)
    in_place: x.acos_()
  mindspore: mindspore.ops.acos(x)
  jax: jax.numpy.arccos(x)
examples:
  - {x: [0.5, -1], expect: [1.0471975511966, 3.14159265358979]}
