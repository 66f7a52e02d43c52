op: elu
summary: x where it is positive, and otherwise alpha (exp(x) - 1).
kind: elementwise
args:
  x: {dtypes: floats, points: [0]}
  alpha: {values: [1.0, 0.3, 2.0], default: 1.0}
reference: activations.elu
calls:
  torch:
    function: torch.nn.functional.elu(x, alpha=alpha)
    inplace: torch.nn.functional.elu_(x, alpha=alpha)
  paddle:
    function: paddle.nn.functional.elu(x, alpha=alpha)
    inplace: paddle.nn.functional.elu_(x, alpha=alpha)
  mindspore:
    call: mindspore.ops.elu(x, alpha=alpha)
    when: alpha == 1  # the only value that its docstring allows
  jax: jax.nn.elu(x, alpha=alpha)
examples:
  - {x: [-1, 2], expect: [-0.6321205588285577, 2]}
