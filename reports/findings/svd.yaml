op: svd
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/*/value"
    summary: The second derivative of the singular values is wrong.
    input: svd/float32/ordinary/2x4x3/a=invertible+full_matrices=true
    actual: "-2.4870186"
    expected: "0.22771"
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/complex*/exception, grad/complex*/value]
    summary: >-
      The complex gradient mistakes the batch axis for an axis of the matrix: it raises, or is wrong where the sizes
      agree.
    input: the gradient of S of paddle.linalg.svd on complex64 shape [3, 2, 2]
    actual: "ValueError: Broadcast dimension mismatch, X = [2, 2] and Y = [3, 2]"
    expected: the gradient of each matrix
