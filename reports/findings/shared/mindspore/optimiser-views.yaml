summary: An optimiser's update of a tensor that is not contiguous is lost, without an error.
versions: [2.10.0]
operators:
  - op: adam
    findings: [output/*/value, output/*/nan]
    when: [stepped, transposed, channels_last]
    input: mindspore.ops.Adam on a float32 parameter that is a stepped view
    actual: the parameter is as it was
    expected: the updated parameter
  - op: sgd
    findings: [output/*/value, output/*/nan]
    when: [stepped, transposed, channels_last]
    input: mindspore.ops.SGD on x = Tensor([1, 2, 3, 4])[1::2] in float32, with a gradient of ones and a rate of 0.1
    actual: "x is [2, 4]"
    expected: "[1.9, 3.9]"
