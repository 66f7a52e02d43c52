op: lp_pool2d
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/*/value, grad/*/value, grad2/*/value]
    summary: With ceil_mode, the sum of a window that overhangs the input is scaled up as if the window were full.
    input: lp_pool1d([[[3, 4, 5]]], 2, 2, ceil_mode=True)
    actual: "[5, 7.071068]"
    expected: "[5, 5]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, grad/*/value]
    when: ceil_mode=true
    summary: With ceil_mode, the sum of a window that overhangs the input is scaled up as if the window were full.
    input: lp_pool1d([[[3, 4, 5]]], 2, 2, ceil_mode=True)
    actual: "[5, 7.071068]"
    expected: "[5, 5]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: The second derivative silently lacks the term that passes through the pooled sum.
    input: second derivative of lp_pool2d([[[[3, 4]]]], 2, (1, 2)) along [1, 0]
    actual: "[0.2, 0]"
    expected: "[0.128, -0.096]"
