op: prelu
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty batch raises.
    input: mindspore.ops.prelu(x, weight) with x of shape [0, 3] and one weight, in float32
    actual: "RuntimeError: The The input shape cannot be 0. is zero."
    expected: "an empty tensor of shape [0, 3]"
