op: sqrt
summary: The principal square root.
kind: elementwise
args:
  x: {dtypes: numbers, range: [0.05, 6], points: [0]}
output: float
reference: exponentials.sqrt
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.sqrt(x)
    in_place: x.sqrt_()
  paddle:
    function: paddle.sqrt(x)
    in_place: x.sqrt_()
  mindspore: mindspore.ops.sqrt(x)
  jax: jax.numpy.sqrt(x)
examples:
  - {x: [2, 9], expect: [1.4142135623731, 3]}
