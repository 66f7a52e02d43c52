op: cumulative_trapezoid
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: dx is rounded to float32.
    input: paddle.cumulative_trapezoid([1, 1], dx=0.1) in float64
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
