op: normalize
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: The gradient of the norm has epsilon added to its denominator, though the norm itself has not.
    input: gradient of the first element of normalize([[3, 4]], epsilon=1.0)
    actual: "[0.14, -0.08]"
    expected: "[0.128, -0.096]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/nan
    summary: Decomposed into primitives, the gradient at a zero vector is NaN.
    input: gradient of normalize([[0, 0]]) in prim mode
    actual: "[nan, nan]"
    expected: "[1e12, 1e12]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: The exponent 1 / p is rounded to float32 for float64 input.
    input: normalize([[100, 0]], 3) in float64
    actual: "[0.9999998627552429, 0]"
    expected: "[1, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A norm of NaN is replaced by the square root of epsilon.
    input: L2Normalize(1, 1e-4)([[1, nan]])
    actual: "[100, nan]"
    expected: "[nan, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: The gradient along an axis of length 1 is not zero.
    input: gradient of L2Normalize(0, 1e-4)([2])
    actual: "-0.35355338"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: The gradient bounds the norm by epsilon, while the output bounds its square.
    input: gradient of L2Normalize(1, 1e-4)([[0, 0]])
    actual: "[10000, 10000]"
    expected: "[100, 100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: Empty input passes forward, but makes the backward kernel fail.
    input: gradient of L2Normalize(-1) on shape [0, 3]
    actual: "RuntimeError: Resize failed for kernel"
    expected: "an empty gradient"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: Decomposed into primitives, an infinite norm becomes NaN in some rows, depending on their position.
    input: normalize of nine rows of [1, inf] in prim mode; the first row
    actual: "[nan, nan]"
    expected: "[0, nan]"
