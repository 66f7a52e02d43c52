op: addcdiv
summary: x + value y / z.
kind: elementwise
args:
  x: {dtypes: [floats, complex]}
  y: {}
  z: {}
  value: {values: [-0.3], default: 1}
reference: arithmetic.addcdiv
accuracy: arithmetic
atol: none
calls:
  torch: torch.addcdiv(x, y, z, value=value)
  paddle: {absent: Paddle has no such operator.}
  mindspore: mindspore.ops.addcdiv(x, y, z, value=value)
  jax: {absent: JAX has no such operator.}
examples:
  - {x: [1, 2], y: [3, 4], z: [2, 8], value: 2, expect: [4, 3]}
