op: bilinear
summary: A bilinear form of two vectors for each output, plus a bias.
kind: product
dims: {B: [[3], [1], [2, 3], [0]], I: [4, 1], J: [5, 1], O: [2, 1]}
args:
  x1: {dtypes: numbers, shape: [B, I]}
  x2: {shape: [B, J]}
  weight: {shape: [O, I, J]}
  bias: {shape: [O], optional: true}
also_without: [bias]
reference: layers.bilinear
calls:
  torch: torch.nn.functional.bilinear(x1, x2, weight, bias)
  paddle:
    call: paddle.nn.functional.bilinear(x1, x2, weight, bias)
    layout: {x1: ... I -> (...) I, x2: ... J -> (...) J, bias: O -> 1 O, out: ... O -> (...) O}
  mindspore: mindspore.ops.bidense(x1, x2, weight, bias)
  jax: {absent: It has no such operator.}
invalid:
  - {x2: [3, 6]}
examples:
  - {x1: [[1, 2]], x2: [[3, 4]], weight: [[[1, 0], [10, 100]]], expect: [[863]]}
