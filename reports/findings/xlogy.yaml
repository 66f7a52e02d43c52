op: xlogy
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: 0 log(0) is NaN, though the docstring of the primitive Xlogy promises zero where x is zero.
    input: mindspore.ops.xlogy([0], [0]) in float32
    actual: "[nan]"
    expected: "[0]"
