op: pixel_unshuffle
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/shape
    summary: An empty batch keeps its shape.
    input: pixel_unshuffle(x, 2) with x of shape [0, 2, 6, 4]
    actual: "shape [0, 2, 6, 4]"
    expected: "shape [0, 8, 3, 2]"
