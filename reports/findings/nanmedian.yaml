op: nanmedian
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, output/float*/property, grad/float*/value]
    summary: Among very small elements the wrong one is picked.
    input: mindspore.ops.nanmedian([5e-20, 4e-20, 1e-20, 2e-20, 3e-20]) in float32
    actual: "1e-20"
    expected: "3e-20"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float*/crash"
    summary: Slices of very small elements can crash the process.
    input: mindspore.ops.nanmedian(x, 1) with x of shape [3, 4, 5] in float64, drawn log-uniformly from the whole range
    actual: SIGSEGV
    expected: the medians
