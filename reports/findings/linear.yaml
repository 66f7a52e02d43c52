op: linear
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: In PyNative mode, a mixed second derivative is silently zero.
    input: derivative by x of the gradient by weight of dense([[2]], [[3]])
    actual: "0"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value]
    summary: A sum over an empty axis gives arbitrary numbers, which vary from run to run.
    input: gradient by bias of dense in float64 on shapes [0, 5], [5, 5] and [5]
    actual: "-8.66826920873005e+220"
    expected: "0"
