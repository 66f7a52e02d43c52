op: pow
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/value
    summary: The mixed second derivative is zero where the exponent is zero.
    input: second derivative by x and y of torch.pow(x, y) at x = 2.0, y = 0.0 in float64
    actual: "0.0"
    expected: "0.5"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: A Python number is rounded to float32 beside a float64 tensor.
    input: paddle.pow(x, 0.1) at x = 3.0 in float64
    actual: "1.1161231758610648"
    expected: "1.1161231740339044"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value]
    summary: A Python number is rounded to float32 beside a float64 tensor.
    input: mindspore.ops.pow(x, 0.1) at x = 3.0 in float64
    actual: "1.1161231758610648"
    expected: "1.1161231740339044"
