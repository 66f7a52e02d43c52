op: linear
summary: Multiplies by the transpose of a weight matrix and adds a bias.
kind: product
dims: {I: [5, 1, 0, 4096], O: [5, 3, 1]}
args:
  x: {dtypes: numbers, shape: [..., I]}
  weight: {shape: [O, I]}
  bias: {shape: [O], optional: true}
reference: layers.linear
calls:
  torch: torch.nn.functional.linear(x, weight, bias)
  paddle:
    function:
      call: paddle.nn.functional.linear(x, weight, bias)
      layout: &by_columns {weight: O I -> I O}
    compat: {call: "paddle.compat.nn.functional.linear(x, weight, bias)", versions: ">=3.3"}
  mindspore: mindspore.ops.dense(x, weight, bias)
  jax: {call: "jax.numpy.dot(x, weight)", layout: *by_columns, plus: bias}
invalid:
  - {x: [2, 4]}
examples:
  - {x: [[1, 2]], weight: [[3, 4]], bias: [5], expect: [[16]]}
