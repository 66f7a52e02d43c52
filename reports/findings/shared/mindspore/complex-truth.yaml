summary: Only the real part is tested, so a purely imaginary number counts as zero.
versions: [2.10.0]
operators:
  - op: all
    findings: output/complex*/value
    input: mindspore.ops.all([1j, 1]) in complex64
    actual: "False"
    expected: "True"
  - op: astype
    findings: [output/complex64/value, output/complex128/value]
    input: "mindspore.ops.cast(x, bool) with x = 0.0-2.0j (complex64, element [0] of shape [1])"
    actual: "False"
    expected: "True"
