op: binary_cross_entropy
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float64/value
    summary: The second derivative adds 1e-12 to x and to 1 - x, so in float64 it loses digits near either end.
    input: the second derivative of binary_cross_entropy(x=[0.0001], target=[1]) in float64
    actual: "[99999997.9998]"
    expected: "[99999999.99999999]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*/overflow", "output/*/value", "grad/*/value"]
    summary: 1e-12 is added inside each logarithm, which the docstring does not say, so losses stop near 27.6.
    input: binary_cross_entropy(x=[1e-20], target=[1], reduction=none) in float32
    actual: "[27.631021]"
    expected: "[46.0517]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/value
    when: "0d"
    summary: For 0-d input the mean is doubled.
    input: binary_cross_entropy(x=0.5, target=1) in float32
    actual: "1.3862944"
    expected: "0.6931472"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/nan
    summary: In float16 a probability of exactly 0 or 1 that agrees with its label gives NaN.
    input: binary_cross_entropy(x=[0, 1], target=[0, 1], reduction=none) in float16
    actual: "[nan, nan]"
    expected: "[0.0, -0.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/overflow, output/*/value, grad/*/value]
    summary: Logarithms stop at -100 and the slope at 1e12, as in torch; but the docstring gives the bare formula.
    input: paddle.nn.functional.binary_cross_entropy([0], [1])
    actual: "100"
    expected: "inf"
