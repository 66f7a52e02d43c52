op: huber_loss
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/nan
    summary: The gradient is NaN for errors above half the dtype's largest number, through the square that is not taken.
    input: the gradient of huber_loss(x=[2e38], target=[0]) in float32
    actual: "[nan] and [nan]"
    expected: "[1.0] and [-1.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: At an error of 0 the second derivative is 0, since the square is taken of the absolute value.
    input: the second derivative by x of mindspore.ops.huber_loss(x=[1], target=[1]), in float32
    actual: "[0.0]"
    expected: "[1.0]"
