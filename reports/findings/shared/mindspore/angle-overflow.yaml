summary: It multiplies before it divides, and overflows though the result fits.
versions: [2.10.0]
operators:
  - op: deg2rad
    findings: output/float32/overflow
    input: mindspore.ops.deg2rad([3e38]) in float32
    actual: "inf"
    expected: "5.235988e+36"
  - op: rad2deg
    findings: output/float32/overflow
    input: mindspore.ops.rad2deg([4e36]) in float32
    actual: "inf"
    expected: "2.291831e+38"
