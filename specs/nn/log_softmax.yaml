op: log_softmax
summary: The logarithm of softmax along an axis.
kind: normalisation
args:
  x: {dtypes: floats}
  axis: {axis: x}
reference: gates.log_softmax
calls:
  torch: torch.log_softmax(x, axis)
  paddle: paddle.nn.functional.log_softmax(x, axis)
  mindspore: mindspore.ops.log_softmax(x, axis)
  jax: jax.nn.log_softmax(x, axis)
examples:
  - {x: [3, 3], axis: 0, expect: [-0.6931471805599453, -0.6931471805599453]}
