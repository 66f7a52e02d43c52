op: sin
summary: The sine.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: trigonometry.sin
signed_zeros: true
calls:
  torch:
    function: torch.sin(x)
    in_place: x.sin_()
  paddle:
    function: paddle.sin(x)
    in_place: x.sin_()
  mindspore: mindspore.ops.sin(x)
  jax: jax.numpy.sin(x)
examples:
  - {x: [1, -4], expect: [0.841470984807897, 0.756802495307928]}
