op: addmm
summary: beta times a tensor, plus alpha times a matrix product.
kind: product
dims: {S: [[3, 4], [4], [3, 1]], K: [5, 1, 0, 67]}
args:
  base: {dtypes: [floats, complex], shape: [S]}
  x: {shape: [3, K]}
  y: {shape: [K, 4]}
  beta: {values: [0.5, 0, -0.3], default: 1}
  alpha: {values: [-2, 0.1], default: 1}
reference: products.add_product
conventions:
  plain_formula:
    summary: A zero beta still multiplies, so NaN and infinities in the added tensor spread.
    source: The formula in the docstring of paddle.addmm in 3.3.1.
    frameworks: [paddle]
    set: {always_add: true}
calls:
  torch: torch.addmm(base, x, y, beta=beta, alpha=alpha)
  paddle: paddle.addmm(base, x, y, beta=beta, alpha=alpha)
  mindspore: mindspore.ops.addmm(base, x, y, beta=beta, alpha=alpha)
  jax: {absent: It has no such operator.}
examples:
  - {base: [[1]], x: [[1, 2]], y: [[3], [4]], beta: 2, alpha: 3, expect: [[35]]}
