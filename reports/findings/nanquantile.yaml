op: nanquantile
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: In a static graph the position is computed in float32.
    input: paddle.nanquantile([0, 1], 0.1) in float64, in graph mode
    actual: "0.10000000149011612"
    expected: "0.1"
