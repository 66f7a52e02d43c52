op: matrix_exp
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value, output/float32/value, grad/float32/value]
    summary: The number of squarings is rounded down, so the Pade approximant is used at up to twice its range.
    input: paddle.linalg.matrix_exp([[10, 0], [0, 0]]) in float64
    actual: "22026.46628041247"
    expected: "22026.465794806718"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/exception"
    summary: The backward pass can raise once the result has been squared.
    input: the gradient of paddle.linalg.matrix_exp([[20, 0], [0, 0]]) in float32
    actual: "RuntimeError: Tensor used in gradient computation has been modified by an inplace operation"
    expected: "4.85165e+08 in element [0, 0]"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    summary: An empty batch is refused.
    input: paddle.linalg.matrix_exp on shape [0, 3, 3]
    actual: "ValueError: Cannot perform reduction along an axis (0) that has a size of 0"
    expected: an empty result
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    summary: A batch in channels-last layout raises.
    input: torch.linalg.matrix_exp(torch.ones(2, 3, 2, 2).contiguous(memory_format=torch.channels_last))
    actual: "RuntimeError: view size is not compatible with input tensor's size and stride"
    expected: the result for a contiguous copy
  - framework: torch
    versions: [2.13.0]
    findings: ["*/*float16/value", "*/*float16/nan", "*/*float16/overflow"]
    summary: Half types are accepted, and give huge, infinite or NaN results for ordinary matrices.
    input: "torch.linalg.matrix_exp(a) with a = [[0.0, 1.0], [-1.0, 0.0]] (float16)"
    actual: "[[-2.107e+04, -174.6], [174.6, -2.107e+04]]"
    expected: "[[0.5405, 0.8413], [-0.8413, 0.5405]]"
  - framework: jax
    versions: [0.10.2]
    findings: ["output/float64/value", "grad/float64/value"]
    when: "small-error"
    summary: "For some norms, a float64 result has only seven digits."
    input: "jax.scipy.linalg.expm([[10.7]]) in float64"
    actual: "44355.862050930664"
    expected: "44355.85513029784"
