op: multiply
summary: The product.
kind: elementwise
args:
  x: {dtypes: [numbers, bool]}
  y: {scalar: true}
reference: arithmetic.multiply
accuracy: arithmetic
atol: none
signed_zeros: true
calls:
  torch:
    function: torch.mul(x, y)
    operator: x * y
    inplace: {call: "x.mul_(y)", when: x.shape == y.shape and x.dtype == y.dtype}
  paddle:
    function: paddle.multiply(x, y)
    operator: x * y
    inplace: {call: "x.multiply_(y)", when: x.shape == y.shape and x.dtype == y.dtype}
  mindspore:
    function: mindspore.ops.mul(x, y)
    operator: x * y
  jax: jax.numpy.multiply(x, y)
invalid:
  - {x: [3], y: [4]}
examples:
  - {x: [1+2j, 3], y: [3-1j, -2], expect: [5+5j, -6]}
