op: dot
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: Empty vectors are refused.
    input: mindspore.numpy.dot([], [])
    actual: "ValueError: proposed_shape is invalid for input of size 0"
    expected: "0"
