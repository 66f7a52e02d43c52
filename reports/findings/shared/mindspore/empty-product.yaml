summary: A matrix product over an empty axis is uninitialised memory, not zero.
versions: [2.10.0]
operators:
  - op: addmm
    findings: ["output/*/value", "output/*/nan"]
    when: empty
    input: addmm/complex64/grid/3x4+3x0+0x4/beta=0.5+alpha=-2
    actual: "-1.7693732e+25+23.307783j"
    expected: "-0.5+0.75j"
  - op: addmv
    findings: ["output/*/value", "output/*/nan"]
    when: empty
    input: addmv/float64/offset/3+3x0+0/beta=0.5+alpha=-2
    actual: "-2.2587080064720083e+144"
    expected: "24662507.19614599"
  - op: baddbmm
    findings: ["output/*/value", "output/*/nan"]
    when: empty
    input: baddbmm/float32/ordinary/3x4+2x3x0+2x0x4/alpha=-2
    actual: "-1.7891057"
    expected: "0.47168964"
  - op: linear
    findings: [output/float64/value, grad/float64/value]
    when: empty
    detail: A sum over an empty axis gives arbitrary numbers, which vary from run to run.
    input: gradient by bias of dense in float64 on shapes [0, 5], [5, 5] and [5]
    actual: "-8.66826920873005e+220"
    expected: "0"
  - op: linear
    findings: [grad/complex64/value, grad/complex128/value]
    when: empty
    detail: For an empty complex batch the weight's gradient is memory that was never set.
    input: "the gradient by weight of the case linear/complex64/large/0x5+5x5+5"
    actual: "-2921.7515+2354.622j"
    expected: "0.0+0.0j"
  - op: linear
    findings: output/complex*/value
    when: empty
    detail: A complex sum over an empty axis gives arbitrary numbers.
    input: "the case linear/complex128/ordinary/2x0+5x0+5"
    actual: "-2.557098291366791+0.7852020095509262j"
    expected: "-0.16524735927500256+0.5484984083678617j"
  - op: matmul
    findings: ["output/*/value", "output/*/nan"]
    when: empty
    input: mindspore.ops.matmul on int32 shapes [2, 3, 0] and [2, 0, 4]
    actual: "-1070215216"
    expected: "0"
  - op: tensordot
    findings: ["output/*/value", "output/*/nan"]
    when: empty
    input: mindspore.ops.tensor_dot on int64 shapes [2, 0, 4] and [0, 4, 5], axes=2
    actual: "4703540301705108580"
    expected: "0"
