op: logsigmoid
summary: log(1 / (1 + exp(-x))); for a complex number, the principal value.
kind: elementwise
args:
  x: {dtypes: [floats, complex]}
reference: activations.logsigmoid
calls:
  torch: torch.nn.functional.logsigmoid(x)
  paddle: paddle.nn.functional.log_sigmoid(x)
  mindspore: mindspore.ops.logsigmoid(x)
  jax: jax.nn.log_sigmoid(x)
examples:
  - {x: [0], expect: [-0.6931471805599453]}
