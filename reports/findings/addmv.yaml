op: addmv
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/value"
    summary: A product over an empty axis is uninitialised memory, not zero.
    input: addmv/float64/offset/3+3x0+0/beta=0.5+alpha=-2
    actual: "-2.2587080064720083e+144"
    expected: "24662507.19614599"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: alpha and beta are rounded to float32.
    input: the gradient by input with beta=-0.3, in float64
    actual: "0.22908429739718594"
    expected: "0.2290842882941942"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/nan"
    summary: With beta = 0 the input is not ignored, though the docstring says that it is.
    input: addmv/float64/inf/3+3x5+5/beta=0+alpha=-2
    actual: "nan"
    expected: "-27.738465674923614"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/exception
    summary: The second derivative raises where the operator indexes a tensor with an integer.
    input: "second derivative of addmv(base, x, y) with x of shape [3, 5]"
    actual: "TypeError: Only support integers, slices"
    expected: "the second derivative"
