op: softmax
summary: exp(x), scaled to sum to 1 along an axis.
kind: normalisation
args:
  x: {dtypes: floats}
  axis: {axis: x}
reference: gates.softmax
calls:
  torch: torch.softmax(x, axis)
  paddle: paddle.nn.functional.softmax(x, axis)
  mindspore: mindspore.ops.softmax(x, axis)
  jax: jax.nn.softmax(x, axis)
examples:
  - {x: [0, 1], axis: 0, expect: [0.2689414213699951, 0.7310585786300049]}
