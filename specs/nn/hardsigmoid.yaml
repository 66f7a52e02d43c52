op: hardsigmoid
aliases: [mindspore.nn.HSigmoid, mindspore.ops.HSigmoid]
summary: x / 6 + 1 / 2, held between 0 and 1.
kind: elementwise
args:
  x: {dtypes: floats, points: [-3, 3]}
reference: activations.hardsigmoid
calls:
  torch: torch.nn.functional.hardsigmoid(x)
  paddle: paddle.nn.functional.hardsigmoid(x)
  mindspore: mindspore.ops.hardsigmoid(x)
  jax: jax.nn.hard_sigmoid(x)
conventions:
  seven_digits:
    summary: The slope is 0.1666667.
    source: The docstring of paddle.nn.functional.hardsigmoid in 3.3.1.
    frameworks: [paddle]
    set: {slope: 0.1666667}
examples:
  - {x: [-4, 1.5, 4], expect: [0, 0.75, 1]}
