op: complex
summary: The complex number x + i y.
kind: elementwise
args:
  x: {dtypes: floats}
  y: {}
mixed: []
output: complex
reference: complexes.from_parts
accuracy: exact
atol: none
calls:
  torch: torch.complex(x, y)
  paddle: paddle.complex(x, y)
  mindspore: mindspore.ops.Complex()(x, y)
  jax:
    call: jax.lax.complex(x, y)
    when: x.ndim == y.ndim or x.ndim * y.ndim == 0
examples:
  - {x: [1], y: [-2], expect: [1-2j]}
