op: cumulative_prod
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/value
    summary: The complex gradient is not conjugated.
    input: the gradient of the sum of mindspore.ops.cumprod(x, 0) at [1j, 2+1j] in complex64
    actual: "[3+1j, 1j]"
    expected: "[3-1j, -1j]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/nan, grad2/float*/nan, jvp/float*/nan]
    summary: The gradient divides by each factor, so it is NaN at a zero.
    input: the gradient of the sum of mindspore.ops.cumprod(x, 0) at [4, 0, 2.5] in float32
    actual: "[1, nan, 0]"
    expected: "[1, 14, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.cumprod(x, 1) with x of shape [2, 0]
    actual: "RuntimeError: Launch kernel failed"
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float32/value
    summary: The second derivative divides by each factor, so terms that should be absent cancel only roughly.
    input: >-
      the second derivative of mindspore.ops.cumprod(x, -1), in case cumulative_prod/float32/large/3x4x5/axis=-1 under
      seed 1
    actual: "-3.3908326e+08"
    expected: "-3.3913773e+08"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/bfloat16/nan
    summary: With dtype=float32, the gradient at a bfloat16 zero is NaN, as in the other dtypes.
    input: "the gradient of mindspore.ops.cumprod([0], -1, dtype=float32) in bfloat16"
    actual: "[nan]"
    expected: "[1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: With dtype=float64, the gradient along an inner axis is wrong.
    input: "the case cumulative_prod/float32/grid/dtype.3x4x5/axis=-2+dtype=float64"
    actual: "[-0.97188556, -0.6722356, -1.1432428, 1.0885243, -0.83341426, -1.22521, ...] of shape [3, 4, 5]"
    expected: "[2.9834943, -4.1662693, -1.1432428, -2.300412, -5.1726522, -23.732279, ...] of shape [3, 4, 5]"
