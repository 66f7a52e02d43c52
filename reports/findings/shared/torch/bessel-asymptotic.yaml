summary: Beyond |x| = 5 the float64 result has an absolute error of up to about 4e-7.
versions: [2.13.0]
operators:
  - op: bessel_j0
    findings: output/float64/value
    input: torch.special.bessel_j0(x) at x = 5.5 in float64
    actual: "-0.006844032739174986"
    expected: "-0.006843869417819197"
  - op: bessel_j1
    findings: output/float64/value
    input: torch.special.bessel_j1(x) at x = 5.5 in float64
    actual: "-0.3414382146061456"
    expected: "-0.34143821542904335"
  - op: bessel_y0
    findings: output/float64/value
    input: torch.special.bessel_y0(x) at x = 5.5 in float64
    actual: "-0.3394805932433183"
    expected: "-0.339480592881911"
  - op: bessel_y1
    findings: output/float64/value
    input: torch.special.bessel_y1(x) at x = 5.5 in float64
    actual: "-0.023758610827091027"
    expected: "-0.023758238956389618"
