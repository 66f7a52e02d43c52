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
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: Under decomposition (prim) the gradient for complex input lacks a conjugate.
    input: gradient of paddle.log(x) at x = 0.5+1j in complex128, in prim mode
    actual: "0.4-0.8j"
    expected: "0.4+0.8j"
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
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/complex*/value
    summary: The JVP conjugates a complex tangent, which it should not.
    input: JVP of mindspore.ops.log(x) at x = 0.5+1j in complex64, along -0.5788+1.4379j
    actual: "-1.3818525-0.11212673j"
    expected: "0.91881293+1.038206j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex128/value
    summary: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log(x) at x = -1+5e-324j in complex128
    actual: "-3.141592653589793j"
    expected: "3.141592653589793j"
