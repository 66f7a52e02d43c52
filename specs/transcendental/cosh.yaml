op: cosh
summary: The hyperbolic cosine.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: trigonometry.cosh
calls:
  torch:
    function: torch.cosh(x)
    in_place: x.cosh_()
  paddle:
    function: paddle.cosh(x)
    in_place: x.cosh_()
  mindspore: mindspore.ops.cosh(x)
  jax: jax.numpy.cosh(x)
examples:
  - {x: [1, -4], expect: [1.54308063481524, 27.3082328360165]}
