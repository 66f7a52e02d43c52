op: abs
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/dtype
    summary: The modulus of a complex number is returned as a complex number.
    input: mindspore.ops.abs([3+4j]) in complex64
    actual: "5+0j, of dtype complex64"
    expected: "5, of dtype float32"
