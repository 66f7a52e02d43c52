op: sign
summary: x / |x|, and 0 at 0.
kind: elementwise
args:
  x: {dtypes: numbers, points: [0]}
reference: arithmetic.sign
accuracy: arithmetic
atol: none
calls:
  torch: torch.sgn(x) if x.dtype in complex else torch.sign(x)
  paddle:
    function: paddle.sign(x)
    sgn: {call: paddle.sgn(x), when: x.dtype in complex}
  mindspore:
    function: mindspore.ops.sign(x)
    sgn: {call: mindspore.ops.sgn(x), when: x.dtype in complex}
  jax: jax.numpy.sign(x)
examples:
  - {x: [-3, 0, 0.5], expect: [-1, 0, 1]}
  - {x: [3-4j], expect: [0.6-0.8j]}
