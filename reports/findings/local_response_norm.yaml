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
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: A Python float is rounded to float32, so a float64 result is good to about seven digits.
    input: >-
      paddle.nn.functional.local_response_norm(x, 2, beta=0.675, k=0.9) at x = [[[[-0.09, -0.7], [-3.0, -2.0]]]] in
      float64
    actual: "-3.220038198370915"
    expected: "-3.220038194345751"
