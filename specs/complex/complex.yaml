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
conventions:
  same_shapes:
    summary: The two tensors are not broadcast.
    source: The docstring of mindspore.ops.Complex in 2.10.0, which does not offer broadcasting.
    frameworks: [mindspore]
    when: x.shape != y.shape
    refuses: Kernel build failed|CreateKernel
examples:
  - {x: [1], y: [-2], expect: [1-2j]}
