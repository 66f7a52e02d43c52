op: imag
summary: The imaginary part.
kind: elementwise
leading: complex64
args:
  x: {dtypes: [floats, complex]}
output: real
reference: complexes.imag
accuracy: exact
atol: none
signed_zeros: true
calls:
  torch: torch.imag(x)
  paddle: paddle.imag(x)
  mindspore: mindspore.ops.imag(x)
  jax: jax.numpy.imag(x)
examples:
  - {x: [1+2j], expect: [2]}
