op: cumulative_prod
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: With dtype=float64, the gradient along an inner axis is wrong.
    input: "the case cumulative_prod/float32/grid/dtype.3x4x5/axis=-2+dtype=float64"
    actual: "[-0.97188556, -0.6722356, -1.1432428, 1.0885243, -0.83341426, -1.22521, ...] of shape [3, 4, 5]"
    expected: "[2.9834943, -4.1662693, -1.1432428, -2.300412, -5.1726522, -23.732279, ...] of shape [3, 4, 5]"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/float32/value"
    when: "prim"
    summary: "Under decomposition, the gradient of a product with dtype=float64 is lost on values of widely different sizes."
    input: "the case cumulative_prod/float32/wide/dtype.3x4x5/axis=-1+dtype=float64"
    actual: "-3.0158913e-15"
    expected: "9.6226925e+08"
  - framework: torch
    versions: [2.13.0]
    findings: "jvp/float32/value"
    when: "dtype"
    summary: "With dtype=float64, the forward derivative has only the precision of float32."
    input: "the case cumulative_prod/float32/large/dtype.3x4x5/axis=-1+dtype=float64"
    actual: "70.30658649203237"
    expected: "70.30671667429851"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/float16/nan"
    when: "dtype"
    summary: "With dtype=float32, the gradient is computed in float16, so one that overflows can be NaN."
    input: "the case cumulative_prod/float16/grid+staged/dtype.3x4x67/axis=-1+dtype=float32"
    actual: "nan"
    expected: "-inf"
