op: i0
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: torch.special.i0(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/overflow
    summary: The result overflows where exp(x) does, though it is finite.
    input: torch.special.i0(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4976931400353646e+307"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: paddle.i0(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: The result overflows where exp(x) does, though it is finite.
    input: paddle.i0(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4976931400353646e+307"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: mindspore.ops.i0(x) at x = inf in float32
    actual: "nan"
    expected: "inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/overflow
    summary: The result overflows where exp(x) does, though it is finite.
    input: mindspore.ops.i0(x) at x = 711.5 in float64
    actual: "inf"
    expected: "1.4976931400353646e+307"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: The second derivative at zero is twice what it should be.
    input: second derivative of mindspore.ops.i0(x) at x = 0.0 in float64
    actual: "1.0"
    expected: "0.5"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/nan
    summary: Infinity gives NaN.
    input: jax.numpy.i0(x) at x = inf in float64
    actual: "nan"
    expected: "inf"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/overflow
    summary: exp(|x|) overflows on the way to a result that is in range.
    input: jax.numpy.i0(x) at x = 90.0 in float32
    actual: "inf"
    expected: "5.1392383e+37"
