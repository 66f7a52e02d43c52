op: hardshrink
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/value
    summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
    input: the gradient of hardshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/value
    summary: At the threshold itself x is kept; the docstring, like torch, gives 0.
    input: hardshrink(x=[0.5, -0.5]) in float32
    actual: "[0.5, -0.5]"
    expected: "[0.0, 0.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The threshold is rounded to float32, so float64 input between the two values takes the wrong branch.
    input: the gradient of hardshrink(x=[1.29999999], lambd=1.3) in float64
    actual: "[1.0]"
    expected: "[0.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: With lambd=0 the function is the identity, yet its gradient at 0 is 0.
    input: the gradient of hardshrink(x=[0, 1], lambd=0.0) in float32
    actual: "[0.0, 1.0]"
    expected: "[1.0, 1.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN gives 0 in the vectorised body of the loop and NaN in its tail.
    input: hardshrink(x=[nan] * 19) in float32
    actual: "[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, nan, nan, nan]"
    expected: "[nan] * 19"
