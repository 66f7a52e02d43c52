op: negative
summary: The number with its sign reversed.
kind: elementwise
args:
  x: {dtypes: numbers}
reference: arithmetic.negative
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.neg(x)
    operator: "-x"
    inplace: x.neg_()
  paddle:
    function: paddle.neg(x)
    operator: "-x"
  mindspore:
    function: mindspore.ops.neg(x)
    operator: "-x"
  jax: jax.numpy.negative(x)
examples:
  - {x: [2, -0.5], expect: [-2, 0.5]}
