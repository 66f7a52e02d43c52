op: local_response_norm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    when: [wide, extreme]
    summary: With beta = 0.75, large input gives zero although its squares are far from overflow.
    input: lrn(x, 1, 1.0, 1.0, 0.75) with channels [1e15, 0, 0]; the first element
    actual: "0"
    expected: "3.1622777e-08"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, grad/*/value]
    summary: >-
      alpha multiplies the sum of the squares, where the formula in the docstring divides it by the size of the window.
    input: the first element of mindspore.ops.lrn([[[[0.1], [0.2]], [[0.3], [0.4]]]])
    actual: "0.09534626"
    expected: "0.09954853"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/exception, output/float32/exception]
    summary: With AVX-512, input of a single channel raises.
    input: mindspore.ops.lrn(x, 1, 1.0, 0.5, 0.75) with x of shape [2, 1, 3, 2] in float32
    actual: "RuntimeError: could not execute a primitive"
    expected: a result, as with AVX2
