op: diagonal_scatter
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A NaN on the diagonal survives being replaced. So does an infinity, as NaN, which the docstring rules out.
    input: mindspore.ops.diagonal_scatter([[nan, 2], [3, 4]], [8, 9])
    actual: "[[nan, 2], [3, 9]]"
    expected: "[[8, 2], [3, 9]]"
