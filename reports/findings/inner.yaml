op: inner
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/complex*/exception"
    summary: Empty complex tensors raise an internal error.
    input: the gradient of mindspore.ops.inner on complex64 shapes [0, 5] and [4, 5]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
  - framework: paddle
    versions: [3.3.1]
    findings: "grad2/complex*/value"
    summary: The complex second derivative is wrong, as that of matmul is.
    input: inner/complex64/grid/3x5+4x5
    actual: "-0.6033024-5.272276j"
    expected: "-0.087294646+1.0025748j"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/shape"
    summary: An operand of one element is taken for a scalar, so the last axis is not summed away.
    input: paddle.inner([[1], [2]], [3])
    actual: "[[3], [6]]"
    expected: "[3, 6]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/int*/value
    summary: An integer product goes through floating point, and loses its low bits.
    input: >-
      paddle.inner(x, y) at x = [[7951, 5046, 5944, 6744, 2705], [3478, 3780, 4746, 6996, 2209]], y = [3900, 3203,
      4527, 2499, 5014] in int32
    actual: "104495856"
    expected: "104495852"
