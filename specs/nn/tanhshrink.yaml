op: tanhshrink
summary: x - tanh(x).
kind: elementwise
args:
  x: {dtypes: floats}
reference: activations.tanhshrink
calls:
  torch: torch.nn.functional.tanhshrink(x)
  paddle: paddle.nn.functional.tanhshrink(x)
  mindspore: mindspore.ops.tanhshrink(x)
  jax: {absent: It has no such operator.}
examples:
  - {x: [0, 1], expect: [0, 0.238405844044235]}
