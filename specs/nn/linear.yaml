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
    compat: {call: "paddle.compat.nn.functional.linear(x, weight, bias)", versions: ">=3.3"}
    function: {call: "paddle.nn.functional.linear(x, weight, bias)", when: "weight.shape[0] == weight.shape[1]"}
  mindspore: mindspore.ops.dense(x, weight, bias)
  jax: {absent: It has no such operator.}
conventions:
  by_columns:
    summary: The weight has a column for each output, so is not transposed.
    source: The docstring of paddle.nn.functional.linear in 3.3.1.
    frameworks: [paddle]
    when: weight.shape[0] == weight.shape[1]
    reference: layers.linear_by_columns
invalid:
  - {x: [2, 4]}
examples:
  - {x: [[1, 2]], weight: [[3, 4]], bias: [5], expect: [[16]]}
