op: complex
summary: The complex number x + i y.
kind: elementwise
args:
  x: {dtypes: [float32, float64]}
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
examples:
  - {x: [1], y: [-2], expect: [1-2j]}
