op: cos
summary: The cosine.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: trigonometry.cos
calls:
  torch:
    function: torch.cos(x)
    in_place: x.cos_()
  paddle:
    function: paddle.cos(x)
    in_place: x.cos_()
  mindspore: mindspore.ops.cos(x)
  jax: jax.numpy.cos(x)
examples:
  - {x: [1, -4], expect: [0.54030230586814, -0.653643620863612]}
