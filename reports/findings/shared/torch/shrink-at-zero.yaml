summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
versions: [2.13.0]
operators:
  - op: hardshrink
    findings: grad/*/value
    input: the gradient of hardshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
  - op: softshrink
    findings: grad/*/value
    input: the gradient of softshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
