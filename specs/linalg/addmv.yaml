op: addmv
summary: beta times a tensor, plus alpha times the product of a matrix and a vector.
kind: product
dims: {S: [[3], [1]], K: [5, 1, 0, 67]}
args:
  base: {dtypes: numbers, shape: [S]}
  x: {shape: [3, K]}
  y: {shape: [K]}
  beta: {values: ["=2 if base.dtype in ints else 0.5", 0, "=3 if base.dtype in ints else -0.3"], default: 1}
  alpha: {values: ["=2 if base.dtype == uint8 else -2", "=3 if base.dtype in ints else 0.1"], default: 1}
real_sizes:
  standard:
    - {base: [129], x: [129, 255], y: [255]}
    - {base: [64], x: [64, 4096], y: [4096]}
    - {base: [4096], x: [4096, 64], y: [64]}
  deep:
    - {base: [1031], x: [1031, 1025], y: [1025]}
long_broadcasts: [{base: [1], x: [2053, 4], y: [4]}]
reference: products.add_product
calls:
  torch: torch.addmv(base, x, y, beta=beta, alpha=alpha)
  paddle: {absent: Paddle has no addmv.}
  mindspore: mindspore.ops.addmv(base, x, y, beta=beta, alpha=alpha)
  jax: {call: "jax.numpy.matmul(x, y)", plus: base}
examples:
  - {base: [1], x: [[1, 2]], y: [3, 4], beta: 2, alpha: 3, expect: [35]}
