op: ceil
summary: The least whole number that is at least x.
kind: elementwise
args:
  x: {dtypes: reals, points: [1, -1]}
reference: rounding.ceil
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.ceil(x)
    inplace: x.ceil_()
  paddle:
    function: paddle.ceil(x)
    inplace: x.ceil_()
  mindspore: mindspore.ops.ceil(x)
  jax: jax.numpy.ceil(x)
examples:
  - {x: [1.5, -1.5, 3], expect: [2, -1, 3]}
