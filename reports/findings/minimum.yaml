op: minimum
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: In prim mode two tiny numbers count as tied, as they do for paddle.equal.
    input: case minimum/float32/wide/67+67, by x at x = 3.5956826e-33, y = 1.3593442e-33
    actual: "0.61642736"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*float*/nan
    summary: A NaN in the first operand is dropped.
    input: mindspore.ops.minimum([nan, 4], [4, nan]) in float32
    actual: "[4, nan]"
    expected: "[nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/369
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: Broadcasting to an empty result is refused.
    input: mindspore.ops.minimum(x, [1]), x of shape [2, 0]
    actual: "RuntimeError: For 'Minimum', the dimension of output must not be 0"
    expected: an empty tensor of shape [2, 0]
