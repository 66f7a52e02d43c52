op: log_softmax
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "output/*/overflow"]
    summary: x less its slice's largest value is clipped at -64, also where it is -inf.
    input: log_softmax(x=[0, -150, -inf], axis=0) in float64
    actual: "[0.0, -64.0, -64.0]"
    expected: "[0.0, -150.0, -inf]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "*/float64/overflow", "grad/float64/nan"]
    summary: float64 input is computed in float32, and overflows beyond its range.
    input: log_softmax(x=[[0, 1], [0, -1e100]], axis=-1) in float64
    actual: "[[-1.3132598400115967, -0.3132598102092743], [0.0, -inf]]"
    expected: "[[-1.3132616875182228, -0.3132616875182228], [0.0, -1e+100]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN or +inf in a slice gives -inf in the other places, in place of NaN.
    input: log_softmax(x=[1, nan, 2], axis=0) in float32
    actual: "[-inf, nan, -inf]"
    expected: "[nan, nan, nan]"
