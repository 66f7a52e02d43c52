op: relu6
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: >-
      Under decomposition, an input within about 1e-15 of the kink counts as a tie and gets the mean of the two slopes.
    input: the gradient of relu6(x=[-1e-17]) in float32, in mode prim
    actual: "[0.5]"
    expected: "[0.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN gives 0 in the vectorised body of the loop and NaN in its tail.
    input: relu6(x=[nan] * 19) in float32
    actual: "[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, nan, nan, nan]"
    expected: "[nan] * 19"
    link: https://github.com/mindspore-ai/mindspore/issues/381
