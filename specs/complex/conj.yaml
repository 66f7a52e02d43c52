op: conj
aliases: [conjugate]
summary: The complex conjugate.
kind: elementwise
args:
  x: {dtypes: numbers}
reference: complexes.conj
accuracy: exact
atol: none
calls:
  torch:
    function: torch.conj(x)
    physical: torch.conj_physical(x)
  paddle: paddle.conj(x)
  mindspore: mindspore.ops.conj(x)
  jax: jax.numpy.conj(x)
examples:
  - {x: [1+2j], expect: [1-2j]}
