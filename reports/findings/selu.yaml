op: selu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: Each constant is rounded to float32, so a float64 result is good to about seven digits only.
    input: selu(x=[1]) in float64
    actual: "[1.0507010221481323]"
    expected: "[1.0507009873554805]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: The gradient is wrong for negative input.
    input: the gradient of selu(x=[-1, -6, 1]) in float32
    actual: "[-0.11697533, -0.79195684, 1.050701]"
    expected: "[0.6467686, 0.0043578926, 1.050701]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: Each constant is rounded to float32, so a float64 result is good to about seven digits only.
    input: selu(x=[1]) in float64
    actual: "[1.05070098]"
    expected: "[1.0507009873554805]"
