op: add
aliases: [bias_add]
summary: The sum x + alpha y.
kind: elementwise
args:
  x: {dtypes: numbers}
  y: {scalar: true}
  alpha: {values: [1, 2, 0.1], default: 1}
where: ["alpha != 0.1 or x.dtype in floats"]
reference: arithmetic.add
accuracy: arithmetic
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.add(x, y, alpha=alpha)
    operator: x + y
    inplace: {call: "x.add_(y)", when: x.shape == y.shape and x.dtype == y.dtype}
  paddle:
    function: paddle.add(x, y)
    operator: x + y
    inplace: {call: "x.add_(y)", when: x.shape == y.shape and x.dtype == y.dtype}
    scaled: {call: "paddle.add(x, y, alpha=alpha)", versions: ">=3.3", when: alpha != 1}
  mindspore:
    function: mindspore.ops.add(x, y)
    operator: x + y
  jax: jax.numpy.add(x, y)
invalid:
  - {x: [3], y: [4]}
examples:
  - {x: [1, 2], y: [3, 6], alpha: 2, expect: [7, 14]}
