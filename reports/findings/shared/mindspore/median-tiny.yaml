summary: The median takes very small elements for equal.
versions: [2.10.0]
operators:
  - op: median
    findings: [output/float*/property, grad/float*/value]
    detail: Among very small elements the index, and so the gradient, goes to the wrong one.
    input: the index of mindspore.ops.median([5e-20, 4e-20, 1e-20, 2e-20, 3e-20]) in float32
    actual: "2"
    expected: "4"
  - op: median
    findings: "*/float*/crash"
    detail: Slices of very small elements can crash the process.
    input: mindspore.ops.median(x, 1) with x of shape [3, 4, 5] in float64, drawn log-uniformly from the whole range
    actual: SIGSEGV
    expected: the medians
  - op: nanmedian
    findings: [output/float*/value, output/float*/property, grad/float*/value]
    detail: Among very small elements the wrong one is picked.
    input: mindspore.ops.nanmedian([5e-20, 4e-20, 1e-20, 2e-20, 3e-20]) in float32
    actual: "1e-20"
    expected: "3e-20"
  - op: nanmedian
    findings: "*/float*/crash"
    detail: Slices of very small elements can crash the process.
    input: mindspore.ops.nanmedian(x, 1) with x of shape [3, 4, 5] in float64, drawn log-uniformly from the whole range
    actual: SIGSEGV
    expected: the medians
