op: maximum
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: In prim mode two tiny numbers count as tied, as they do for paddle.equal.
    input: case maximum/float32/wide/67+67, by x at x = 1.9051027e-32, y = 1.0206744e-25
    actual: "0.6359148"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*float*/nan
    summary: A NaN in the first operand is dropped.
    input: mindspore.ops.maximum([nan, 4], [4, nan]) in float32
    actual: "[4, nan]"
    expected: "[nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/368
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: Broadcasting to an empty result is refused.
    input: mindspore.ops.maximum(x, [1]), x of shape [2, 0]
    actual: "RuntimeError: For 'Maximum', the dimension of output must not be 0"
    expected: an empty tensor of shape [2, 0]
