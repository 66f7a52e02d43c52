op: positive
summary: The number itself.
kind: elementwise
args:
  x: {dtypes: numbers}
reference: arithmetic.positive
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.positive(x)
    operator: "+x"
  paddle:
    function: paddle.positive(x)
    operator: {call: "+x", versions: ">=3.0"}
  mindspore:
    function: mindspore.ops.positive(x)
    operator: "+x"
  jax: jax.numpy.positive(x)
examples:
  - {x: [2, -0.5], expect: [2, -0.5]}
