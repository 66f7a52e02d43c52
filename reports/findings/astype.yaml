op: astype
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*float*/value
    summary: Some numbers far too small for float16, around 1e-25, become subnormal numbers instead of 0.
    input: paddle.cast([1e-25], float16) from float32
    actual: "1.85e-06"
    expected: "0"
