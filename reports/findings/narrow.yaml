op: narrow
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/*/value, grad/*/crash]
    summary: For a view that is not contiguous the gradient goes to the wrong places; for a stepped one, outside the tensor, which ends the process.
    input: the gradient of paddle.narrow(x.T, 0, 1, 1).sum() with x of shape [2, 3]
    actual: "[[0, 0, 1], [1, 0, 0]]"
    expected: "[[0, 1, 0], [0, 1, 0]]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/exception
    summary: In a static graph it asks for strides, which a graph's values lack.
    input: paddle.narrow(x, -1, 1, 2) in a static program
    actual: "AttributeError: 'Value' object has no attribute 'strides'"
    expected: x[..., 1:3]
