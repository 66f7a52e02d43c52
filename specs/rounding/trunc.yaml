op: trunc
summary: The whole part, rounded towards zero.
kind: elementwise
args:
  x: {dtypes: reals, points: [1, -1]}
reference: rounding.trunc
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.trunc(x)
    inplace: x.trunc_()
  paddle:
    function: paddle.trunc(x)
    inplace: x.trunc_()
  mindspore: mindspore.ops.trunc(x)
  jax: jax.numpy.trunc(x)
examples:
  - {x: [1.5, -1.5, 3], expect: [1, -1, 3]}
