op: corrcoef
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/value, output/float*/nan, grad/float*/nan, grad/float*/value]
    summary: The covariance is computed in one pass, so an offset cancels its digits. A variance that comes out negative gives NaN.
    input: paddle.linalg.corrcoef([[3000, 3000.5, 3001.25], [3000, 3001.25, 3000.5]])[0, 1] in float32
    actual: "0.6309762"
    expected: "0.28947368"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: The decomposition turns NaN into a correlation of 1.
    input: paddle.linalg.corrcoef([[nan, 1, 2], [1, 2, 4]]) in float32, in prim mode
    actual: "[[1, 1], [1, 1]]"
    expected: "[[nan, nan], [nan, 1]]"
  - framework: torch
    versions: [2.13.0]
    findings: output/float16/value
    summary: In float16 a sum of squares over 50,000 observations overflows, so the diagonal is NaN.
    input: "torch.corrcoef(x) with x of shape [3, 50257], uniform between -3 and 3, in float16"
    actual: "nan on the diagonal"
    expected: "1 on the diagonal"
