op: lerp
summary: Linear interpolation, x + weight (y - x).
kind: elementwise
args:
  x: {dtypes: [floats, complex]}
  y: {}
  weight: {scalar: true, range: [-0.5, 1.5]}
reference: arithmetic.lerp
non_finite: loose
accuracy: arithmetic
atol: none
calls:
  torch: torch.lerp(x, y, weight)
  paddle: paddle.lerp(x, y, weight)
  mindspore: mindspore.ops.lerp(x, y, weight)
  jax: {absent: JAX has no such operator.}
examples:
  - {x: [1, 2], y: [5, 10], weight: [0.25, 1.5], expect: [2, 14]}
  # Enough for a vector loop, in which each element must choose its formula by its own weight.
  - x: [1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j, 1j]
    y: [1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j, 1e8j]
    weight: [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]
    expect: [1e8j, 1j, 1e8j, 1j, 1e8j, 1j, 1e8j, 1j, 1e8j, 1j, 1e8j, 1j, 1e8j, 1j, 1e8j, 1j]
