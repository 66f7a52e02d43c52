op: gelu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: Above half the dtype's largest number the result overflows, although it equals x.
    input: gelu(x=[2e38]) in float32
    actual: "[inf]"
    expected: "[2e+38]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float64/value
    summary: With approximate="tanh" the float64 gradient is good to about 1e-6 only.
    input: the gradient of gelu(x=[-5, 1], approximate=tanh) in float64
    actual: "[-2.010876187341637e-06, 1.0829640626907349]"
    expected: "[-1.5463619875325946e-06, 1.0829640838457826]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/overflow
    summary: Above half the dtype's largest number the result overflows, although it equals x.
    input: gelu(x=[2e38]) in float32
    actual: "[inf]"
    expected: "[2e+38]"
