op: cumulative_prod
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: With dtype=float64, the gradient along an inner axis is wrong.
    input: "the case cumulative_prod/float32/grid/dtype.3x4x5/axis=-2+dtype=float64"
    actual: "[-0.97188556, -0.6722356, -1.1432428, 1.0885243, -0.83341426, -1.22521, ...] of shape [3, 4, 5]"
    expected: "[2.9834943, -4.1662693, -1.1432428, -2.300412, -5.1726522, -23.732279, ...] of shape [3, 4, 5]"
