op: log
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [grad2/complex*/value, jvp/complex*/value]
    summary: >-
      The backward pass of the gradient misplaces a conjugate, which shows under a complex direction and in the JVP
      built on it.
    input: second derivative of paddle.log(x) at x = 0.5+1j in complex128, with cotangent 1 and then 1j
    actual: "0.64+0.48j"
    expected: "-0.64-0.48j"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/complex*/crash
    summary: The second derivative for complex input kills the process.
    input: second derivative of mindspore.ops.log(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error without a message.
    input: gradient of mindspore.ops.log(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
