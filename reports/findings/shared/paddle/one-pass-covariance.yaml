summary: The covariance is computed in one pass, so an offset cancels its digits.
versions: [3.3.1]
operators:
  - op: corrcoef
    findings: [output/float*/value, output/float*/nan, grad/float*/nan, grad/float*/value]
    detail: The covariance is computed in one pass, so an offset cancels its digits. A variance that comes out negative gives NaN.
    input: paddle.linalg.corrcoef([[3000, 3000.5, 3001.25], [3000, 3001.25, 3000.5]])[0, 1] in float32
    actual: "0.6309762"
    expected: "0.28947368"
  - op: cov
    findings: output/float*/value
    input: paddle.linalg.cov([3000, 3000.5, 3001.25]) in float32
    actual: "0.76214599609375"
    expected: "0.39583333"
