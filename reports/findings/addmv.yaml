op: addmv
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/value"
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: addmv/float64/offset/3+3x0+0/beta=0.5+alpha=-2
    actual: "-2.2587080064720083e+144"
    expected: "24662507.19614599"
