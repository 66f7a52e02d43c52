summary: The zeta function gives NaN for a very large or infinite argument.
versions: [2.13.0]
operators:
  - op: polygamma
    findings: output/*/nan
    detail: Infinity gives NaN for n > 1.
    input: torch.polygamma(3, x) at x = inf in float64
    actual: "nan"
    expected: "0.0"
  - op: zeta
    findings: [output/*float*/nan, grad/*float*/nan]
    detail: A very large s, or an infinite argument, gives NaN.
    input: torch.special.zeta(s, q) at s = 1e+30, q = 2.0 in float32
    actual: "nan"
    expected: "0.0"
