op: baddbmm
summary: beta times a tensor, plus alpha times a batch of matrix products.
kind: product
dims: {S: [[2, 3, 4], [3, 4], [2, 1, 4]], K: [5, 1, 0, 67]}
args:
  base: {dtypes: numbers, shape: [S]}
  x: {shape: [2, 3, K]}
  y: {shape: [2, K, 4]}
  beta: {values: ["=2 if base.dtype in ints else 0.5", 0, "=3 if base.dtype in ints else -0.3"], default: 1}
  alpha: {values: ["=2 if base.dtype == uint8 else -2", "=3 if base.dtype in ints else 0.1"], default: 1}
real_sizes:
  standard:
    - {base: [2, 129, 193], x: [2, 129, 255], y: [2, 255, 193]}
    - {base: [128, 128], x: [2, 128, 64], y: [2, 64, 128]}
    - {base: [32, 32], x: [2, 32, 4096], y: [2, 4096, 32]}
  deep:
    - {base: [67, 33, 33], x: [67, 33, 65], y: [67, 65, 33]}
    - {base: [515, 321], x: [2, 515, 129], y: [2, 129, 321]}
long_broadcasts: [{base: [4, 4], x: [2053, 4, 2], y: [2053, 2, 4]}]
reference: products.add_product
conventions:
  plain_formula:
    summary: A zero beta still multiplies, so NaN and infinities in the added tensor spread.
    source: The formula in the docstring of paddle.baddbmm in 3.3.1.
    frameworks: [paddle]
    set: {always_add: true}
calls:
  torch: torch.baddbmm(base, x, y, beta=beta, alpha=alpha)
  paddle:
    call: paddle.baddbmm(base, x, y, beta=beta, alpha=alpha)
    layout: {base: '="... -> " + "1 " * (3 - base.ndim) + "..." if base.ndim < 3 else None'}
  mindspore: mindspore.ops.baddbmm(base, x, y, beta=beta, alpha=alpha)
  jax: {call: "jax.numpy.matmul(x, y)", plus: base}
examples:
  - {base: [[[1]]], x: [[[1, 2]]], y: [[[3], [4]]], beta: 2, alpha: 3, expect: [[[35]]]}
