op: gelu
summary: x times the standard normal distribution function of x, or its approximation by tanh.
kind: elementwise
args:
  x: {dtypes: floats}
  approximate: {values: [none, tanh], default: none}
reference: activations.gelu
accuracy: special
calls:
  torch: torch.nn.functional.gelu(x, approximate=approximate)
  paddle:
    call: paddle.nn.functional.gelu(x, approximate=approximate)
    rename: {approximate: {none: false, tanh: true}}
  mindspore: mindspore.ops.gelu(x, approximate=approximate)
  jax: jax.nn.gelu(x, approximate=approximate == 'tanh')
conventions:
  tanh_default:
    summary: The approximation by tanh is the default.
    source: The docstring of jax.nn.gelu in 0.10.2.
    frameworks: [jax]
    defaults: {approximate: tanh}
examples:
  - {x: [1, -1], expect: [0.8413447460685429, -0.158655253931457]}
