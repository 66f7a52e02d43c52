summary: The gradient by a 0-d tensor has an axis.
versions: [2.10.0]
operators:
  - op: std
    findings: grad/float*/shape
    input: the gradient of mindspore.ops.std(x) with x of shape []
    actual: shape [1]
    expected: shape []
  - op: var
    findings: grad/float*/shape
    input: the gradient of mindspore.ops.var(x) with x of shape []
    actual: shape [1]
    expected: shape []
