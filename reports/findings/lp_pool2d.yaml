op: lp_pool2d
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/*/value, grad/*/value, grad2/*/value]
    summary: With ceil_mode, the sum of a window that overhangs the input is scaled up as if the window were full.
    input: lp_pool1d([[[3, 4, 5]]], 2, 2, ceil_mode=True)
    actual: "[5, 7.071068]"
    expected: "[5, 5]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, output/float64/overflow, grad/float64/value]
    summary: float64 input is computed with the precision and range of float32.
    input: lp_pool1d([[[1, 1, 1e100, 0]]], 2, 2) in float64
    actual: "[1.4142135381698608, inf]"
    expected: "[1.4142135623730951, 1e100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, grad/*/value]
    summary: With ceil_mode, the sum of a window that overhangs the input is scaled up as if the window were full.
    input: lp_pool1d([[[3, 4, 5]]], 2, 2, ceil_mode=True)
    actual: "[5, 7.071068]"
    expected: "[5, 5]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, output/float64/overflow]
    summary: float64 input is computed with the precision and range of float32.
    input: lp_pool2d([[[[1, 0.1, 1e100, 0]]]], 2, (1, 2)) in float64
    actual: "[1.0049875573673819, inf]"
    expected: "[1.004987562112089, 1e100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A window that holds NaN gives zero.
    input: lp_pool2d([[[[3, nan]]]], 2, (1, 2))
    actual: "0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: The second derivative silently lacks the term that passes through the pooled sum.
    input: second derivative of lp_pool2d([[[[3, 4]]]], 2, (1, 2)) along [1, 0]
    actual: "[0.2, 0]"
    expected: "[0.128, -0.096]"
