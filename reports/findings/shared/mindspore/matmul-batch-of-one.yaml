summary: The gradient of a product with a batch of one and an inner length of one raises.
versions: [2.10.0]
operators:
  - op: matmul
    findings: grad/float32/exception
    needs: "1x*x1+1x1x*"
    input: the gradient of mindspore.ops.matmul(x, y), in case matmul/float32/ordinary/1x3x1+1x1x4
    actual: "RuntimeError: For 'MatMulExt' op, shape1[-1] must be equal to shape2[-2], but got 3 and 12."
    expected: a result
  - op: pinv
    findings: grad/float32/exception
    detail: The gradient for a batch of one column raises, in a matrix product.
    input: >-
      the gradient of mindspore.ops.pinv(a, rtol=1e-05), in case pinv/float32/ordinary/1x4x1/a=invertible+rtol=1e-05
    actual: "RuntimeError: For 'MatMulExt' op, shape1[-1] must be equal to shape2[-2], but got 1 and 4."
    expected: a result
