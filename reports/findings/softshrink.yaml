op: softshrink
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/value
    summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
    input: the gradient of softshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
    input: the gradient of softshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: An infinity gives NaN.
    input: softshrink(x=[inf, -inf]) in float32
    actual: "[nan, nan]"
    expected: "[inf, -inf]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/value
    summary: The threshold is rounded to float32, so a float64 result is good to about seven digits only.
    input: softshrink(x=[1.5], lambd=1.3) in float64
    actual: "[0.20000004768371582]"
    expected: "[0.19999999999999996]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
    input: the gradient of softshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
