op: fold
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/shape
    summary: An empty batch loses its channels.
    input: fold(x, [6, 5], [3, 2]) with x of shape [0, 12, 16]
    actual: "shape [0, 0, 6, 5]"
    expected: "shape [0, 2, 6, 5]"
