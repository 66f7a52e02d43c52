summary: A NaN or +inf in a slice gives 0 in the other places, in place of NaN.
versions: [2.10.0]
operators:
  - op: log_softmax
    findings: output/*/nan
    detail: A NaN or +inf in a slice gives -inf in the other places, in place of NaN.
    input: log_softmax(x=[1, nan, 2], axis=0) in float32
    actual: "[-inf, nan, -inf]"
    expected: "[nan, nan, nan]"
  - op: softmax
    findings: output/*/nan
    input: softmax(x=[1, nan, 2], axis=0) in float32
    actual: "[0.0, nan, 0.0]"
    expected: "[nan, nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/274
  - op: softmin
    findings: output/*/nan
    detail: A NaN or -inf in a slice gives 0 in the other places, in place of NaN.
    input: softmin(x=[1, nan, 2], axis=0) in float32
    actual: "[0.0, nan, 0.0]"
    expected: "[nan, nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/374
