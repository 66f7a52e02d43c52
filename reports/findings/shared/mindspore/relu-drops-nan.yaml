summary: ReLU and its kin turn NaN into 0.
versions: [2.10.0]
operators:
  - op: hardshrink
    findings: output/*/nan
    detail: NaN gives 0 in the vectorised body of the loop and NaN in its tail.
    input: hardshrink(x=[nan] * 19) in float32
    actual: "[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, nan, nan, nan]"
    expected: "[nan] * 19"
  - op: lp_pool2d
    findings: output/*/nan
    detail: A window that holds NaN gives zero.
    input: lp_pool2d([[[[3, nan]]]], 2, (1, 2))
    actual: "0"
    expected: "nan"
  - op: relu
    findings: output/*/nan
    detail: NaN becomes 0.
    input: relu(x=[nan, nan, nan, nan]) in float32
    actual: "[0.0, 0.0, 0.0, 0.0]"
    expected: "[nan, nan, nan, nan]"
  - op: relu6
    findings: output/*/nan
    detail: NaN gives 0 in the vectorised body of the loop and NaN in its tail.
    input: relu6(x=[nan] * 19) in float32
    actual: "[0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, nan, nan, nan]"
    expected: "[nan] * 19"
    link: https://github.com/mindspore-ai/mindspore/issues/381
  - op: softshrink
    findings: output/*/nan
    link: https://github.com/mindspore-ai/mindspore/issues/375
    input: softshrink(x=[nan]) in float32
    actual: "[0.0]"
    expected: "[nan]"
  - op: threshold
    findings: output/*/nan
    detail: NaN gives the value.
    input: threshold(x=[nan], threshold=1.0, value=0.0) in float32
    actual: "[0.0]"
    expected: "[nan]"
