op: polar
summary: The complex number with this modulus and argument.
kind: elementwise
args:
  radius: {dtypes: floats, domain: radius >= 0}
  angle: {}
mixed: []
output: complex
reference: complexes.polar
atol: none
calls:
  torch: torch.polar(radius, angle)
  paddle: paddle.polar(radius, angle)
  mindspore: mindspore.ops.polar(radius, angle)
  jax: {absent: JAX has no such operator.}
conventions:
  same_shapes:
    summary: The two tensors are not broadcast.
    source: The docstring of mindspore.ops.Polar in 2.10.0.
    frameworks: [mindspore]
    when: radius.shape != angle.shape
    refuses: shape of inputs should be the same
examples:
  - {radius: [2], angle: [1], expect: [1.0806046117362795+1.682941969615793j]}
