op: lerp
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex64/value
    summary: >-
      In the vectorised complex loop, one part of an element can take the formula that suits a neighbour's weight, and
      cancel.
    input: torch.lerp(x, y, weight), element 1 of case lerp/complex64/wide/67+67+67 under seed 1
    actual: "0.00018954487+0.0j"
    expected: "0.00018954487+3167.3005j"
