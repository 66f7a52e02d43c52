op: polygamma
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/pole
    summary: For n = 1 the poles give finite numbers.
    input: torch.polygamma(1, x) at x = -6.0 in float32
    actual: "4.337822e+15"
    expected: "inf"
  - framework: torch
    versions: [2.13.0]
    findings: [output/float16/value, grad/float16/value]
    summary: In float16 the zeta function underflows before n! multiplies it.
    input: torch.polygamma(10, x) at x = 5.0 in float16
    actual: "-0.0"
    expected: "-0.08673"
  - framework: torch
    versions: [2.13.0]
    findings: [output/float64/hang, grad/float64/hang]
    summary: The time grows in proportion to -x.
    input: torch.polygamma(3, x) at x = -1000000000000.5 in float64
    actual: no result in 5 s of CPU time
    expected: "194.81818206800487"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: paddle.polygamma(x, 3) at x = inf in float64
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: mindspore.ops.polygamma(mindspore.Tensor(3), x) at x = inf in float64
    actual: "nan"
    expected: "0.0"
