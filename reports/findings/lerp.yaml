op: lerp
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.lerp(x, y, x), x of shape [2, 0], y = [-0.6945065], in float32
    actual: "0.37332636"
    expected: "0"
  - framework: torch
    versions: [2.13.0]
    findings: output/complex64/value
    summary: >-
      In the vectorised complex loop, one part of an element can take the formula that suits a neighbour's weight, and
      cancel.
    input: torch.lerp(x, y, weight), element 1 of case lerp/complex64/wide/67+67+67 under seed 1
    actual: "0.00018954487+0.0j"
    expected: "0.00018954487+3167.3005j"
