summary: With beta = 0 the input is not ignored, though the docstring says that it is.
versions: [2.10.0]
operators:
  - op: addmm
    findings: "output/*/nan"
    when: beta=0
    input: mindspore.ops.addmm([[nan]], [[1]], [[1]], beta=0)
    actual: "nan"
    expected: "1"
  - op: addmv
    findings: "output/*/nan"
    when: beta=0
    input: addmv/float64/inf/3+3x5+5/beta=0+alpha=-2
    actual: "nan"
    expected: "-27.738465674923614"
  - op: baddbmm
    findings: "output/*/nan"
    when: beta=0
    input: mindspore.ops.baddbmm([[[nan]]], [[[1]]], [[[1]]], beta=0)
    actual: "nan"
    expected: "1"
