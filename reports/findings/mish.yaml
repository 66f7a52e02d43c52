op: mish
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/nan
    summary: The second derivative is NaN where exp(x) overflows.
    input: the second derivative of mish(x=[100]) in float32
    actual: "[nan]"
    expected: "[-0.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad*/*/value", "jvp/*/value"]
    summary: The derivatives err by up to 1e-3 around x = 5, from where the slope is taken to be 1.
    input: the gradient of mish(x=[4.5, 5, 6]) in float32
    actual: "[1.0015695, 1.0, 1.0]"
    expected: "[1.001907, 1.0008003, 1.0001341]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: Large input gives NaN.
    input: mish(x=[100] * 8) in float32
    actual: "[nan] * 8"
    expected: "[100.0] * 8"
