op: sign
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/value
    summary: It divides by a modulus that has overflowed, or has lost its digits among the subnormal numbers.
    input: torch.sgn([3e38+3e38j]) in complex64
    actual: "0"
    expected: "0.70710677+0.70710677j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/nan
    summary: The sign of NaN is 0 in float64, where the docstring promises NaN.
    input: mindspore.ops.sign([nan]) in float64
    actual: "0"
    expected: "nan"
