op: logaddexp
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float*/nan
    summary: The second derivative is NaN where the arguments are far apart.
    input: second derivative by x of torch.logaddexp(x, y) at x = 1.0, y = 200.0 in float32
    actual: "nan"
    expected: "0.0"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: Two infinities of one sign give NaN.
    input: paddle.logaddexp(x, y) at x = -inf, y = -inf in float32
    actual: "nan"
    expected: "-inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: Two infinities of one sign give NaN.
    input: mindspore.ops.logaddexp(x, y) at x = -inf, y = -inf in float32
    actual: "nan"
    expected: "-inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/overflow
    summary: The version in mindspore.numpy sums the exponentials as they are, so it overflows and underflows.
    input: mindspore.numpy.logaddexp(x, y) at x = 150.0, y = 3.0 in float32
    actual: "inf"
    expected: "150.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: The second derivative is zero where the arguments are equal, though the function is smooth there.
    input: second derivative by x of mindspore.ops.logaddexp(x, y) at x = 1.0, y = 1.0 in float64
    actual: "-0.0"
    expected: "0.25"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/exception
    summary: An empty operand is refused.
    input: mindspore.ops.logaddexp(x, y) for shapes (2, 0) and (1,) in float32
    actual: "RuntimeError: For 'Maximum', the dimension of output must not be 0"
    expected: an empty tensor of shape (2, 0)
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: The version in mindspore.numpy sums the exponentials as they are, and loses those that leave the normal range.
    input: mindspore.numpy.logaddexp(-86.83655, -88.22284) in float32
    actual: "-86.83655"
    expected: "-86.6134"
