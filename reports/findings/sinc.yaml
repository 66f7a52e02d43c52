op: sinc
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/value
    summary: The derivative cancels near zero.
    input: gradient of torch.sinc(x) at x = 3e-05 in float32
    actual: "0.0"
    expected: "-9.8696044e-05"
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/nan
    summary: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of torch.sinc(x) at x = 0.0 in float64
    actual: "nan"
    expected: "-3.289868133696453"
  - framework: torch
    versions: [2.13.0]
    findings: output/*float*/nan
    summary: Where pi x overflows the result is NaN.
    input: torch.sinc(x) at x = 3e+38 in float32
    actual: "nan"
    expected: "0.0"
  - framework: torch
    versions: [2.13.0]
    findings: [output/complex*/nan, output/complex*/overflow]
    summary: The quotient of sin(pi x) and pi x is not finite where either leaves the normal range.
    input: torch.sinc(x) at x = 0.5+29j in complex64
    actual: inf-infj
    expected: "3.4896294e+35-2.0239851e+37j"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float*/value
    summary: The derivative cancels near zero.
    input: gradient of paddle.sinc(x) at x = 3e-05 in float32
    actual: "0.0"
    expected: "-9.8696044e-05"
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/float*/value
    summary: The second derivative is 0 at zero, and cancels near it.
    input: second derivative of paddle.sinc(x) at x = 0.0 in float64
    actual: "0.0"
    expected: "-3.289868133696453"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/nan, output/float*/value]
    summary: "Every NaN becomes 1: one in the input, and one from an overflow of pi x."
    input: paddle.sinc(x) at x = nan in float32
    actual: "1.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.sinc(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/value
    summary: The derivative cancels near zero.
    input: gradient of mindspore.ops.sinc(x) at x = 3e-05 in float32
    actual: "0.0"
    expected: "-9.8696044e-05"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/nan
    summary: The second derivative is NaN at zero, where the function is smooth.
    input: second derivative of mindspore.ops.sinc(x) at x = 0.0 in float64
    actual: "nan"
    expected: "-3.289868133696453"
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/float*/nan
    summary: The JVP is NaN at zero, where the function is smooth.
    input: JVP of mindspore.ops.sinc(x) at x = 0 in float32
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*float*/nan
    summary: Where pi x overflows the result is NaN.
    input: mindspore.ops.sinc(x) at x = 3e+38 in float32
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/complex*/nan, output/complex*/overflow]
    summary: The quotient of sin(pi x) and pi x is not finite where either leaves the normal range.
    input: mindspore.ops.sinc(x) at x = 0.5+29j in complex64
    actual: inf-infj
    expected: "3.4896294e+35-2.0239851e+37j"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/value
    summary: The gradient conjugates a complex cotangent, which it should not.
    input: gradient of mindspore.ops.sinc(x) at x = 0.5+0j in complex128, with cotangent 1j
    actual: "1.2732395447351625j"
    expected: "-1.2732395447351628j"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*/value
    summary: Near zero the two terms of the gradient cancel.
    input: gradient of jax.numpy.sinc(x) at x = 1e-5 in float32
    actual: "-0.0061359233"
    expected: "-3.289868e-05"
    link: https://github.com/jax-ml/jax/issues/34139
  - framework: jax
    versions: [0.10.2]
    findings: output/float*/nan
    summary: Where pi x overflows, the result is NaN.
    input: jax.numpy.sinc(x) at x = 3.4028235e38 in float32
    actual: "nan"
    expected: "0.0"
