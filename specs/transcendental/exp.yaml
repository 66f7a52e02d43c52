op: exp
summary: e to the power x.
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: exponentials.exp
calls:
  torch:
    function: torch.exp(x)
    in_place: x.exp_()
  paddle:
    function: paddle.exp(x)
    in_place: x.exp_()
  mindspore: mindspore.ops.exp(x)
  jax: jax.numpy.exp(x)
examples:
  - {x: [1, -2], expect: [2.71828182845905, 0.135335283236613]}
