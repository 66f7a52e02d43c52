op: real
summary: The real part.
kind: elementwise
leading: complex64
args:
  x: {dtypes: [floats, complex]}
output: real
reference: complexes.real
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: torch.real(x)
  paddle: paddle.real(x)
  mindspore: mindspore.ops.real(x)
  jax: jax.numpy.real(x)
examples:
  - {x: [1+2j], expect: [1]}
