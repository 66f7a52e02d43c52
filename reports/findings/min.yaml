op: min
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: Whether NaN propagates depends on where it lies.
    input: mindspore.ops.amin([7, nan, 3]) in float32, and likewise mindspore.mint.amin
    actual: "3.0"
    expected: "nan"
    link: https://github.com/mindspore-ai/mindspore/issues/392
