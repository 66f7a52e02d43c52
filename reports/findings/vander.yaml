op: vander
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/nan"
    summary: The gradient at zero is NaN.
    input: the gradient of mindspore.ops.vander([0, 2, -3])
    actual: nan for the first element
    expected: the cotangent of its first power
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/nan"
    summary: The power 0 of a complex zero is NaN.
    input: mindspore.ops.vander([0, 2, -3]) in complex64
    actual: nan+nanj in element [0, 2]
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/shape"
    summary: N = 0 is taken for no N.
    input: mindspore.numpy.vander of five elements with N=0
    actual: shape [5, 5]
    expected: shape [5, 0]
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/int64/value"
    summary: int64 powers keep only 53 bits.
    input: the first power of -3761721952596195350 in mindspore.ops.vander
    actual: "-3761721952596195328"
    expected: "-3761721952596195350"
