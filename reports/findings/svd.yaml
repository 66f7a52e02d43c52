op: svd
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: mindspore.ops.svd, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - framework: torch
    versions: [2.13.0]
    findings: "grad2/complex*/value"
    summary: The relative error of the complex second derivative grows with the square of the scale of the matrix.
    input: svd/complex64/large/2x4x3/a=invertible+full_matrices=false, with elements near 1000
    actual: "-0.00029499026+0.00045512506j"
    expected: "5.2459975e-05+0.00030170745j"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/dtype"
    summary: The singular values of a complex matrix are complex.
    input: mindspore.ops.svd([[1], [0]]) in complex64
    actual: complex64
    expected: float32
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/*/value"
    summary: The second derivative of the singular values is wrong.
    input: svd/float32/ordinary/2x4x3/a=invertible+full_matrices=true
    actual: "-2.4870186"
    expected: "0.22771"
  - framework: paddle
    versions: [3.3.1]
    findings: ["grad*/complex*/exception", "jvp/complex*/exception", "grad/complex*/value"]
    summary: >-
      The complex gradient mistakes the batch axis for an axis of the matrix: it raises, or is wrong where the sizes
      agree.
    input: the gradient of S of paddle.linalg.svd on complex64 shape [3, 2, 2]
    actual: "ValueError: Broadcast dimension mismatch, X = [2, 2] and Y = [3, 2]"
    expected: the gradient of each matrix
