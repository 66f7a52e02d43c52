op: grid_sample
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, output/float64/overflow]
    summary: The float64 result is only as accurate as float32.
    input: grid_sample([[[[0, 1]]]], [[[[0.1, 0]]]], align_corners=True) in float64
    actual: "0.550000011920929"
    expected: "0.55"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float16/hang"
    summary: In float16 the time grows as the square of the number of points.
    input: mindspore.ops.grid_sample on shapes [2, 2, 16, 16] and [2, 32, 64, 2] in float16
    actual: "15 CPU seconds, and 4.4 for half as many points"
    expected: "under 0.01 seconds, as in float32"
