op: leaky_relu
summary: x, times a slope where it is negative.
kind: elementwise
args:
  x: {dtypes: floats, points: [0]}
  negative_slope: {values: [0.25, 0.1, 2.0, -0.5], default: 0.01}
reference: activations.leaky_relu
accuracy: arithmetic
atol: none
calls:
  torch:
    function: torch.nn.functional.leaky_relu(x, negative_slope=negative_slope)
    inplace:
      call: torch.nn.functional.leaky_relu_(x, negative_slope=negative_slope)
      when: negative_slope >= 0  # otherwise it declines to give a gradient
  paddle:
    function: paddle.nn.functional.leaky_relu(x, negative_slope=negative_slope)
    inplace: paddle.nn.functional.leaky_relu_(x, negative_slope=negative_slope)
  mindspore: mindspore.ops.leaky_relu(x, alpha=negative_slope)
  jax: jax.nn.leaky_relu(x, negative_slope=negative_slope)
conventions:
  steeper_default:
    summary: The default slope is 0.2.
    source: The signature of mindspore.ops.leaky_relu in 2.10.0.
    frameworks: [mindspore]
    defaults: {negative_slope: 0.2}
examples:
  - {x: [-2, 3], expect: [-0.02, 3]}
