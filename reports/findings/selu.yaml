op: selu
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: The gradient is wrong for negative input.
    input: the gradient of selu(x=[-1, -6, 1]) in float32
    actual: "[-0.11697533, -0.79195684, 1.050701]"
    expected: "[0.6467686, 0.0043578926, 1.050701]"
