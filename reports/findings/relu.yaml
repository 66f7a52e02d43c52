op: relu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: >-
      Under decomposition, an input within about 1e-15 of the kink counts as a tie and gets the mean of the two slopes.
    input: the gradient of relu(x=[-1e-17, -1e-14, -1e-10]) in float32, in mode prim
    actual: "[0.5, 0.0, 0.0]"
    expected: "[0.0, 0.0, 0.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: NaN becomes 0.
    input: relu(x=[nan, nan, nan, nan]) in float32
    actual: "[0.0, 0.0, 0.0, 0.0]"
    expected: "[nan, nan, nan, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN becomes 0.
    input: relu(x=[nan, nan, nan, nan]) in float32
    actual: "[0.0, 0.0, 0.0, 0.0]"
    expected: "[nan, nan, nan, nan]"
