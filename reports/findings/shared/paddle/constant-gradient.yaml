summary: The gradient comes back as a constant, without an error, so the second derivative is silently zero.
versions: [3.3.1]
operators:
  - op: abs
    findings: grad2/complex*/value
    input: case abs/complex64/ordinary/67, at x = 1.5077873+1.2049531j
    actual: "0"
    expected: "0.29326743-0.36697274j"
  - op: scatter_reduce
    findings: grad2/float*/value
    input: paddle.put_along_axis with reduce='mul', in case scatter_reduce/float32/ordinary/3x4x5+3x4x7+3x4x7
    actual: "0"
    expected: "15.5248"
