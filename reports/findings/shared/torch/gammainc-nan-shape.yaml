summary: A NaN shape gives a number where x is zero.
versions: [2.13.0]
operators:
  - op: gammainc
    findings: output/*/nan
    when: "nan"
    input: torch.special.gammainc(a, x) at a = nan, x = 0.0 in float32
    actual: "0.0"
    expected: "nan"
  - op: gammaincc
    findings: output/*/nan
    when: "nan"
    input: torch.special.gammaincc(a, x) at a = nan, x = 0.0 in float32
    actual: "1.0"
    expected: "nan"
