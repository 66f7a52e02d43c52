op: local_response_norm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The float64 gradient is only as accurate as float32.
    input: gradient of local_response_norm([[[1]]], 3, 3.0, 1.0, 1.0) in float64
    actual: "-1.4901161193847656e-08"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: With beta = 0.75, large input gives zero although its squares are far from overflow.
    input: lrn(x, 1, 1.0, 1.0, 0.75) with channels [1e15, 0, 0]; the first element
    actual: "0"
    expected: "3.1622777e-08"
