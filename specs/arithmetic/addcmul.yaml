op: addcmul
summary: x + value y z.
kind: elementwise
args:
  x: {dtypes: numbers}
  y: {}
  z: {}
  value: {values: [3, 0.1], default: 1}
where: ["value != 0.1 or x.dtype in floats"]
reference: arithmetic.addcmul
accuracy: arithmetic
atol: none
calls:
  torch: torch.addcmul(x, y, z, value=value)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.addcmul(x, y, z, value=value)
  jax: {absent: JAX has no such operator.}
examples:
  - {x: [1, 2], y: [3, 4], z: [5, 2], value: 3, expect: [46, 26]}
