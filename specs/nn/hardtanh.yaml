op: hardtanh
summary: x, held between two bounds.
kind: elementwise
args:
  x: {dtypes: floats, points: [=min_val, =max_val]}
  min_val: {values: [-1.0, -2.3, 0.25], default: -1.0}
  max_val: {values: [1.0, 2.7], default: 1.0}
reference: activations.hardtanh
accuracy: exact
atol: none
calls:
  torch:
    function: torch.nn.functional.hardtanh(x, min_val=min_val, max_val=max_val)
    inplace: torch.nn.functional.hardtanh_(x, min_val=min_val, max_val=max_val)
  paddle: paddle.nn.functional.hardtanh(x, min=min_val, max=max_val)
  mindspore: mindspore.ops.hardtanh(x, min_val=min_val, max_val=max_val)
  jax: jax.nn.hard_tanh(x)
examples:
  - {x: [-2, 0.5, 3], expect: [-1, 0.5, 1]}
