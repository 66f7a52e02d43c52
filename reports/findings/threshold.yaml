op: threshold
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: The threshold and the value are rounded to float32, also for float64 input.
    input: threshold(x=[-1, -0.30000001], threshold=-0.3, value=0.1) in float64
    actual: "[0.10000000149011612, -0.30000001]"
    expected: "[0.1, 0.1]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: -inf gives NaN in place of the value.
    input: threshold(x=[-inf], threshold=1.0, value=0.0) in float32
    actual: "[nan]"
    expected: "[0.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: The threshold is rounded to float32, so float64 input between the two values takes the wrong branch.
    input: threshold(x=[-0.30000001], threshold=-0.3, value=0.0) in float64
    actual: "[-0.30000001]"
    expected: "[0.0]"
