op: log1p
summary: log(1 + x), accurate near zero.
kind: elementwise
args:
  x: {dtypes: numbers, range: [-0.95, 6], points: [-1]}
output: float
reference: exponentials.log1p
atol: derivatives
signed_zeros: true
calls:
  torch:
    function: torch.log1p(x)
    in_place: x.log1p_()
  paddle:
    function: paddle.log1p(x)
    in_place: x.log1p_()
  mindspore: mindspore.ops.log1p(x)
  jax: jax.numpy.log1p(x)
examples:
  - {x: [1, 0.0009765625], expect: [0.693147180559945, 0.000976085973055459]}
