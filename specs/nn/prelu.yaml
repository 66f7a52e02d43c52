op: prelu
summary: x, times a learnt slope where it is negative; one for each channel, or one for all.
kind: elementwise
dims: {N: [2, 1, 0], C: [3, 19], S: [[11], [], [2, 4]], K: [1, 0]}
args:
  x: {dtypes: floats, shape: [N, C, S], points: [0]}
  weight: {shape: [C ** K], range: [-1, 2]}
reference: gates.prelu
accuracy: arithmetic
atol: none
mixed: []
calls:
  torch: torch.nn.functional.prelu(x, weight)
  paddle: paddle.nn.functional.prelu(x, weight)
  mindspore: mindspore.ops.prelu(x, weight)
  jax:
    call: jax.nn.leaky_relu(x, weight)
    layout: {weight: '="C -> C" + " 1" * (x.ndim - 2) if x.ndim > 2 and weight.size > 1 else None'}
invalid:
  - {weight: [2]}
examples:
  - {x: [[-2, -2, 3]], weight: [0.5, 2, 4], expect: [[-1, -4, 3]]}
