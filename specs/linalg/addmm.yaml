op: addmm
summary: beta times a tensor, plus alpha times a matrix product.
kind: product
dims: {S: [[3, 4], [4], [3, 1]], K: [5, 1, 0, 67]}
args:
  base: {dtypes: numbers, shape: [S]}
  x: {shape: [3, K]}
  y: {shape: [K, 4]}
  beta: {values: ["=2 if base.dtype in ints else 0.5", 0, "=3 if base.dtype in ints else -0.3"], default: 1}
  alpha: {values: ["=2 if base.dtype == uint8 else -2", "=3 if base.dtype in ints else 0.1"], default: 1}
real_sizes:
  standard:
    - {base: [129, 193], x: [129, 255], y: [255, 193]}
    - {base: [192], x: [128, 256], y: [256, 192]}
    - {base: [64], x: [64, 4096], y: [4096, 64]}
  deep:
    - {base: [643], x: [515, 321], y: [321, 643]}
    - {base: [131], x: [131, 2053], y: [2053, 131]}
    - {base: [64], x: [4096, 64], y: [64, 64]}
    - {base: [4096], x: [64, 64], y: [64, 4096]}
long_broadcasts: [{base: [16], x: [2053, 4], y: [4, 16]}]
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
  jax: {call: "jax.numpy.matmul(x, y)", plus: base}
examples:
  - {base: [[1]], x: [[1, 2]], y: [[3], [4]], beta: 2, alpha: 3, expect: [[35]]}
