op: relu6
summary: x, held between 0 and 6.
kind: elementwise
args:
  x: {dtypes: reals, points: [0, 6]}
reference: activations.relu6
accuracy: exact
atol: none
calls:
  torch: torch.nn.functional.relu6(x)
  paddle: paddle.nn.functional.relu6(x)
  mindspore: mindspore.ops.relu6(x)
  jax: jax.nn.relu6(x)
examples:
  - {x: [-2, 3, 7], expect: [0, 3, 6]}
