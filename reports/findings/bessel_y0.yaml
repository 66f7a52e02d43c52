op: bessel_y0
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: Beyond |x| = 5 the float64 result has an absolute error of up to about 4e-7.
    input: torch.special.bessel_y0(x) at x = 5.5 in float64
    actual: "-0.3394805932433183"
    expected: "-0.339480592881911"
