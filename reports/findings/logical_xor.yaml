op: logical_xor
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/value
    summary: A complex number with a NaN part counts as false.
    input: mindspore.ops.logical_xor([nan+1j], [1]) in complex64
    actual: "True"
    expected: "False"
