op: floor
summary: The greatest whole number that is at most x.
kind: elementwise
args:
  x: {dtypes: reals, points: [1, -1]}
reference: rounding.floor
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.floor(x)
    inplace: x.floor_()
  paddle:
    function: paddle.floor(x)
    inplace: x.floor_()
  mindspore: mindspore.ops.floor(x)
  jax: jax.numpy.floor(x)
examples:
  - {x: [1.5, -1.5, 3], expect: [1, -2, 3]}
