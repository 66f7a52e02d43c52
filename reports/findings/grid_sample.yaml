op: grid_sample
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float16/hang"
    summary: In float16 the time grows as the square of the number of points.
    input: mindspore.ops.grid_sample on shapes [2, 2, 16, 16] and [2, 32, 64, 2] in float16
    actual: "15 CPU seconds, and 4.4 for half as many points"
    expected: "under 0.01 seconds, as in float32"
