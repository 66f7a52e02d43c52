op: hardshrink
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/value
    summary: At the threshold itself x is kept; the docstring, like torch, gives 0.
    input: hardshrink(x=[0.5, -0.5]) in float32
    actual: "[0.5, -0.5]"
    expected: "[0.0, 0.0]"
