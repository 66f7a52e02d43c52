summary: The second derivative of a complex matrix product is wrongly conjugated.
versions: [3.3.1]
operators:
  - op: inner
    findings: "grad2/complex*/value"
    input: inner/complex64/grid/3x5+4x5
    actual: "-0.6033024-5.272276j"
    expected: "-0.087294646+1.0025748j"
  - op: matmul
    findings: "grad2/complex*/value"
    input: paddle.matmul([[1j]], [[2+1j]]) with the cotangent -1j and the tangent 1j for y, by x
    actual: "1"
    expected: "-1"
  - op: outer
    findings: "grad2/complex*/value"
    input: outer/complex64/grid/5+4
    actual: "-5.9288692+4.7976007j"
    expected: "-1.2198201-1.1249406j"
  - op: tensordot
    findings: "grad2/complex*/value"
    input: tensordot/complex64/grid/2x3x4+3x4x5/axes=2
    actual: "1.9460317-5.1044674j"
    expected: "-0.44079188-0.04092451j"
  - op: linear
    findings: grad2/complex*/value
    input: the case linear/complex64/ordinary/2x5+5x5+5
    actual: "-8.0079155-0.25581884j"
    expected: "-0.18448888+1.6423692j"
