op: abs
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/dtype
    summary: The modulus of a complex number is returned as a complex number.
    input: mindspore.ops.abs([3+4j]) in complex64
    actual: "5+0j, of dtype complex64"
    expected: "5, of dtype float32"
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: The gradient comes back as a constant, without an error, so the second derivative is silently zero.
    input: case abs/complex64/ordinary/67, at x = 1.5077873+1.2049531j
    actual: "0"
    expected: "0.29326743-0.36697274j"
