op: segment_reduce
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/ties"
    summary: Tied extremes share a positive cotangent, but each gets all of a negative one.
    input: the gradient of -segment_reduce([1, 1], 'max', lengths=[2])
    actual: "[-1, -1]"
    expected: "[-0.5, -0.5]"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/ties"
    summary: Each of several tied extremes gets the whole cotangent.
    input: the gradient of segment_max([1, 1], [0, 0])
    actual: "[1, 1]"
    expected: "a sum of 1"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/nan"
    summary: Whether NaN in a segment survives depends on its position.
    input: segment_min([nan, 1], [0, 0])
    actual: "1"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/value
    summary: The gradient of a mean loses the cotangent's imaginary part.
    input: the gradient of mindspore.ops.SegmentMean()([1], [0]) in complex64, for the cotangent [1+2j]
    actual: "[1+0j]"
    expected: "[1+2j]"
