summary: Pooling and resizing compute parts of a float64 result in float32.
versions: [3.3.1]
operators:
  - op: adaptive_avg_pool2d
    findings: grad/float64/value
    detail: The float64 gradient is only as accurate as float32.
    input: gradient of adaptive_avg_pool1d([[[1, 2, 3]]], 1) in float64
    actual: "0.3333333432674408"
    expected: "0.3333333333333333"
  - op: avg_pool2d
    findings: grad/float64/value
    when: small-error
    detail: The float64 gradient is only as accurate as float32.
    input: gradient of avg_pool1d([[[1, 2, 3]]], 3) in float64
    actual: "0.3333333432674408"
    expected: "0.3333333333333333"
  - op: interpolate
    findings: [output/float64/value, grad/float64/value]
    when: small-error
    detail: The weights are computed in float32 for float64 input.
    input: interpolate([[[[0, 1]]]], (1, 5), mode='bilinear') in float64; the second element
    actual: "0.10000002384185791"
    expected: "0.1"
  - op: local_response_norm
    findings: grad/float64/value
    detail: The float64 gradient is only as accurate as float32.
    input: gradient of local_response_norm([[[1]]], 3, 3.0, 1.0, 1.0) in float64
    actual: "-1.4901161193847656e-08"
    expected: "0"
  - op: lp_pool2d
    findings: [output/float64/value, output/float64/overflow, grad/float64/value]
    detail: float64 input is computed with the precision and range of float32.
    input: lp_pool1d([[[1, 1, 1e100, 0]]], 2, 2) in float64
    actual: "[1.4142135381698608, inf]"
    expected: "[1.4142135623730951, 1e100]"
