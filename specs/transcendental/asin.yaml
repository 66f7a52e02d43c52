op: asin
summary: The principal inverse sine.
kind: elementwise
args:
  x: {dtypes: numbers, range: [-1, 1], points: [1, -1]}
output: float
reference: trigonometry.asin
signed_zeros: true
calls:
  torch:
    function: torch.asin(x)
    in_place: x.asin_()
  paddle:
    function: paddle.asin(x)
    in_place: x.asin_()
  mindspore: mindspore.ops.asin(x)
  jax: jax.numpy.arcsin(x)
examples:
  - {x: [0.5, -1], expect: [0.523598775598299, -1.5707963267949]}
