summary: The branch that is not taken is multiplied by 0, so an infinity gives NaN.
versions: [3.3.1]
operators:
  - op: softshrink
    findings: output/*/nan
    detail: An infinity gives NaN.
    input: softshrink(x=[inf, -inf]) in float32
    actual: "[nan, nan]"
    expected: "[inf, -inf]"
  - op: threshold
    findings: output/*/nan
    detail: -inf gives NaN in place of the value.
    input: threshold(x=[-inf], threshold=1.0, value=0.0) in float32
    actual: "[nan]"
    expected: "[0.0]"
