op: acosh
summary: The principal inverse hyperbolic cosine.
kind: elementwise
args:
  x: {dtypes: numbers, range: [1, 7], points: [1, -1]}
output: float
reference: trigonometry.acosh
calls:
  torch:
    function: torch.acosh(x)
    in_place: x.acosh_()
  paddle:
    function: paddle.acosh(x)
    in_place: x.acosh_()
  mindspore: mindspore.ops.acosh(x)
  jax: jax.numpy.arccosh(x)
examples:
  - {x: [2, 10], expect: [1.31695789692482, 2.99322284612638]}
