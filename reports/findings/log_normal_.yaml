op: log_normal_
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: distribution/float*/law
    summary: Later calls keep the mean and std of the first one.
    input: the standard deviation of the logarithms of x.log_normal(0.0, 0.5), after a call of x.log_normal(0.0, 2.0)
    actual: "1.999"
    expected: "0.5"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/dtype
    summary: A 0-d float64 tensor gives float32.
    input: x.log_normal() with x of shape [] in float64
    actual: float32
    expected: float64
