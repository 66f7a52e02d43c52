op: relu
summary: max(x, 0).
kind: elementwise
args:
  x: {dtypes: reals, points: [0]}
reference: activations.relu
accuracy: exact
atol: none
calls:
  torch:
    function: torch.nn.functional.relu(x)
    inplace: torch.nn.functional.relu_(x)
  paddle:
    function: paddle.nn.functional.relu(x)
    inplace: paddle.nn.functional.relu_(x)
  mindspore: mindspore.ops.relu(x)
  jax: jax.nn.relu(x)
examples:
  - {x: [-2, 0, 3], expect: [0, 0, 3]}
