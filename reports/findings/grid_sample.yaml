op: grid_sample
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, output/float64/overflow]
    summary: The float64 result is only as accurate as float32.
    input: grid_sample([[[[0, 1]]]], [[[[0.1, 0]]]], align_corners=True) in float64
    actual: "0.550000011920929"
    expected: "0.55"
