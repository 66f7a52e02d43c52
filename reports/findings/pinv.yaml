op: pinv
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: mindspore.ops.pinv, on a batch of no matrices
    actual: "RuntimeError: For Svd, the input can not be a empty tensor"
    expected: an empty result
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/nan"
    summary: The gradient is NaN where singular values repeat, though the pseudo-inverse is smooth there.
    input: the gradient of the sum of paddle.linalg.pinv(eye(2))
    actual: "nan"
    expected: "[[-1, -1], [-1, -1]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad/*/value", "grad2/*/value"]
    summary: The gradient is wrong where singular values repeat, though the pseudo-inverse is smooth there.
    input: the gradient of the sum of mindspore.ops.pinv(eye(2))
    actual: "[[-1, 0], [0, -1]]"
    expected: "[[-1, -1], [-1, -1]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "jvp/float64/value"
    summary: The float64 derivative has the accuracy of float32.
    input: pinv/float64/ordinary/2x4x3/a=invertible+rtol=1e-05
    actual: "-0.09109959422366831"
    expected: "-0.09109961697504154"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/exception
    summary: The gradient for a batch of one column raises, in a matrix product.
    input: >-
      the gradient of mindspore.ops.pinv(a, rtol=1e-05), in case pinv/float32/ordinary/1x4x1/a=invertible+rtol=1e-05
    actual: "RuntimeError: For 'MatMulExt' op, shape1[-1] must be equal to shape2[-2], but got 1 and 4."
    expected: a result
