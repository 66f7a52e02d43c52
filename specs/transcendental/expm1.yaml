op: expm1
summary: exp(x) - 1, accurate near zero.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: exponentials.expm1
atol: derivatives
signed_zeros: true
calls:
  torch:
    function: torch.expm1(x)
    in_place: x.expm1_()
  paddle:
    function: paddle.expm1(x)
    in_place: paddle.expm1_(x)
  mindspore: mindspore.ops.expm1(x)
  jax: jax.numpy.expm1(x)
examples:
  - {x: [1, 0.0009765625], expect: [1.71828182845905, 0.000977039492416535]}
