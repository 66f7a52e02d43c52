op: subtract
summary: The difference x - alpha y.
kind: elementwise
args:
  x: {dtypes: numbers}
  y: {scalar: true}
  alpha: {values: [1, 2, 0.1], default: 1}
where: ["alpha != 0.1 or x.dtype in floats"]
reference: arithmetic.subtract
accuracy: arithmetic
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.sub(x, y, alpha=alpha)
    operator: x - y
    inplace: {call: "x.sub_(y)", when: x.shape == y.shape and x.dtype == y.dtype}
  paddle:
    function: paddle.subtract(x, y)
    operator: x - y
    inplace: {call: "x.subtract_(y)", when: x.shape == y.shape and x.dtype == y.dtype}
    scaled: {call: "paddle.subtract(x, y, alpha=alpha)", versions: ">=3.3", when: alpha != 1}
  mindspore:
    function: mindspore.ops.sub(x, y)
    operator: x - y
    scaled: {call: "mindspore.ops.subtract(x, y, alpha=alpha)", when: alpha != 1}
  jax: jax.numpy.subtract(x, y)
invalid:
  - {x: [3], y: [4]}
examples:
  - {x: [1, 2], y: [3, 6], alpha: 2, expect: [-5, -10]}
