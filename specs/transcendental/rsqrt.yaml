op: rsqrt
summary: The reciprocal of the square root.
kind: elementwise
args:
  x: {dtypes: numbers, range: [0.05, 6], points: [0]}
output: float
reference: exponentials.rsqrt
atol: none
calls:
  torch:
    function: torch.rsqrt(x)
    in_place: x.rsqrt_()
  paddle:
    function: paddle.rsqrt(x)
    in_place: x.rsqrt_()
  mindspore: mindspore.ops.rsqrt(x)
  jax: jax.lax.rsqrt(x)
examples:
  - {x: [2, 16], expect: [0.707106781186548, 0.25]}
