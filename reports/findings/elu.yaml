op: elu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad*/*/nan
    summary: Where exp(x) overflows, the second derivative is NaN, and under decomposition so is the first.
    input: the second derivative of elu(x=[100]) in float32
    actual: "[nan]"
    expected: "[0.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: alpha is rounded to float32, so a float64 result is good to about seven digits only.
    input: elu(x=[-50], alpha=0.3) in float64
    actual: "[-0.30000001192092896]"
    expected: "[-0.3]"
