op: tanh
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: For complex input the second derivative lacks a conjugate.
    input: second derivative of paddle.tanh(x) at x = 0.5+1j in complex128
    actual: "1.540359191716831-4.419343572061314j"
    expected: "-3.891130036736524-2.6004636287848784j"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad2/complex*/value, jvp/complex*/value]
    summary: >-
      For complex input the backward pass of the gradient misplaces a conjugate, which spoils the second derivative and
      the JVP.
    input: second derivative of mindspore.ops.tanh(x) at x = 0.5+1j in complex128
    actual: "1.540359191716831-4.419343572061314j"
    expected: "-3.891130036736524-2.6004636287848784j"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.tanh(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, grad2/float32/value, jvp/float32/value]
    summary: >-
      The float32 result is off by up to 1e-4 and exceeds 1 near x = 5, so the derivative there has the wrong sign.
    input: gradient of mindspore.ops.tanh(x) at x = 5.0 in float32, the first of 67 copies
    actual: "-1.955042e-05"
    expected: "0.00018158324"
