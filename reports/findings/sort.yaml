op: sort
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, output/float*/nan]
    summary: A NaN leaves the numbers around it out of order.
    input: mindspore.ops.sort([2, 3, nan, 1])
    actual: "[2, 3, nan, 1]"
    expected: "[1, 2, 3, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: Values of float64 come back rounded to float32.
    input: mindspore.ops.sort([0.3, 0.1]) in float64
    actual: "[0.10000000149011612, 0.30000001192092896]"
    expected: "[0.1, 0.3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient by an empty tensor raises.
    input: the gradient of mindspore.ops.sort(x) with x of shape [0, 3]
    actual: "ValueError: For 'ScatterNd', the input [shape] should be a tuple with all positive item"
    expected: a gradient of shape [0, 3]
