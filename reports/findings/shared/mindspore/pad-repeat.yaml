summary: Only the first run of a padding with a negative width is right, and a gradient is such a padding.
versions: [2.10.0]
operators:
  - op: pad
    findings: [grad/*/value, grad/*/hang]
    detail: In graph mode only the first run of the gradient is right; later runs give other values or never end.
    input: the gradient of mindspore.ops.pad(x, [1, 2, 2, 0]) with x of shape [1, 1, 1, 2] and the cotangent 0 to 14, run twice
    actual: "[11, 12], then no result"
    expected: "[11, 12] both times"
  - op: pad
    findings: ["output/*/value", "output/*/overflow", "output/*/hang", "grad/*/value", "grad/*/hang"]
    detail: >-
      With a negative width only the first call is right. Later calls of the same shape give other values or never end.
    needs: negative
    input: mindspore.ops.pad([[[1, 2, 3]]], [-1, 1], 'constant', 0.0), for the second time
    actual: "[2, 0, 0]"
    expected: "[2, 3, 0]"
  - op: pad
    findings: "grad2/*/hang"
    when: "negative"
    input: "the second derivative of mindspore.ops.pad(x, [-1, 1, 1, -2])"
    actual: "no result"
    expected: "zeros"
