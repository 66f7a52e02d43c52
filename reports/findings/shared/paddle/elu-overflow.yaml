summary: The derivatives are NaN where exp(x / alpha) overflows, although that branch is not taken.
versions: [3.3.1]
operators:
  - op: celu
    findings: grad*/*/nan
    input: the gradient of celu(x=[100]) in float32
    actual: "[nan]"
    expected: "[1.0]"
  - op: elu
    findings: grad*/*/nan
    detail: Where exp(x) overflows, the second derivative is NaN, and under decomposition so is the first.
    input: the second derivative of elu(x=[100]) in float32
    actual: "[nan]"
    expected: "[0.0]"
