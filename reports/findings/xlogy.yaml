op: xlogy
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value]
    summary: A Python number is rounded to float32 beside a float64 tensor.
    input: mindspore.ops.xlogy(x, 0.1) at x = 3.0 in float64
    actual: "-6.907755234278654"
    expected: "-6.907755278982137"
