summary: The vectorised loop gives NaN when the quotient overflows. A single element is right.
versions: [2.13.0]
operators:
  - op: fmod
    findings: output/*float*/nan
    input: torch.fmod of 16 copies of 1e30 and of 1e-10 in float32
    actual: "nan"
    expected: "3.899825e-12"
  - op: remainder
    findings: output/*float*/nan
    input: torch.remainder of 16 copies of 1e30 and of 1e-10 in float32
    actual: "nan"
    expected: "3.899825e-12"
