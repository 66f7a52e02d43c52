op: celu
summary: x where it is positive, and otherwise alpha (exp(x / alpha) - 1).
kind: elementwise
args:
  x: {dtypes: floats, points: [0]}
  alpha: {values: [1.0, 0.3, 2.0], default: 1.0}
reference: activations.celu
calls:
  torch: torch.nn.functional.celu(x, alpha=alpha)
  paddle: paddle.nn.functional.celu(x, alpha=alpha)
  mindspore: mindspore.ops.celu(x, alpha=alpha)
  jax: jax.nn.celu(x, alpha=alpha)
examples:
  - {x: [-2, 2], alpha: 2.0, expect: [-1.2642411176571153, 2]}
