op: svdvals
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: mindspore.ops.svd with compute_uv=False, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - framework: torch
    versions: [2.13.0]
    findings: "grad2/complex*/value"
    summary: The relative error of the complex second derivative grows with the square of the scale of the matrix.
    input: svdvals/complex64/large/2x4x3/a=invertible, with elements near 1000
    actual: "0.0021513002+0.001398676j"
    expected: "0.0018528413+0.0017262325j"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/dtype"
    summary: The singular values of a complex matrix are complex.
    input: mindspore.ops.svd([[0, -3], [4, 0], [0, 0]], compute_uv=False) in complex64
    actual: complex64
    expected: float32
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/*/value"
    summary: The second derivative of the singular values is wrong.
    input: the gradient of the sum of the gradient of mindspore.ops.svd([[3, 4]], compute_uv=False)
    actual: "[[0, 0]]"
    expected: "[[0.032, -0.024]]"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/shape"
    summary: Several batch axes are merged into one.
    input: paddle.linalg.svdvals on shape [2, 3, 2, 2]
    actual: shape [6, 2]
    expected: shape [2, 3, 2]
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    summary: The gradient raises for a batch of one matrix.
    input: the gradient of paddle.linalg.svdvals on shape [1, 4, 3]
    actual: ValueError from an inner matmul, K_lhs:3 != K_rhs:1
    expected: a gradient of shape [1, 4, 3]
