op: bessel_j0
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: Beyond |x| = 5 the float64 result has an absolute error of up to about 4e-7.
    input: torch.special.bessel_j0(x) at x = 5.5 in float64
    actual: "-0.006844032739174986"
    expected: "-0.006843869417819197"
