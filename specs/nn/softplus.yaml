op: softplus
summary: log(1 + exp(beta x)) / beta, or x itself where beta x exceeds the threshold.
kind: elementwise
args:
  x: {dtypes: floats, points: [=threshold / beta]}
  beta: {values: [1, 2, 0.1], default: 1}
  threshold: {values: [20, 3], default: 20}
reference: activations.softplus
calls:
  torch: torch.nn.functional.softplus(x, beta=beta, threshold=threshold)
  paddle: paddle.nn.functional.softplus(x, beta=beta, threshold=threshold)
  mindspore: mindspore.ops.softplus(x, beta=beta, threshold=threshold)
  jax: jax.nn.softplus(x)
conventions:
  no_threshold:
    summary: There is no switch to the identity.
    source: The docstring of jax.nn.softplus in 0.10.2.
    frameworks: [jax]
    set: {threshold: inf}
examples:
  - {x: [0, 21], expect: [0.6931471805599453, 21]}
