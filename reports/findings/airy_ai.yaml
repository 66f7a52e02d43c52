op: airy_ai
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: Below about x = -2 the float64 result is good to about six digits only.
    input: torch.special.airy_ai(x) at x = -2.5 in float64
    actual: "-0.11232483666261353"
    expected: "-0.11232506769296609"
  - framework: torch
    versions: [2.13.0]
    findings: output/*float*/nan
    summary: Infinity gives NaN, and so does a negative x whose power 3/2 overflows.
    input: torch.special.airy_ai(x) at x = inf in float32
    actual: "nan"
    expected: "0.0"
