op: adaptive_avg_pool2d
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The float64 gradient is only as accurate as float32.
    input: gradient of adaptive_avg_pool1d([[[1, 2, 3]]], 1) in float64
    actual: "0.3333333432674408"
    expected: "0.3333333333333333"
