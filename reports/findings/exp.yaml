op: exp
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: The second derivative conjugates a complex direction, which it should not.
    input: second derivative of paddle.exp(x) at x = 0.5+1j in complex128, with cotangent 1 and then 1j
    actual: "1.3873510209026563+0.8908078276417655j"
    expected: "-1.3873511113297634-0.8908079042931287j"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/complex128/value, grad/complex128/value, jvp/complex128/value]
    summary: complex128 is computed with the accuracy of float32.
    input: paddle.exp(x) at x = 0.5-1j in complex128
    actual: "0.8908078276417655-1.3873510209026563j"
    expected: "0.8908079042931286-1.3873511113297634j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/nan
    summary: >-
      A real part of -inf gives NaN where the imaginary part is not finite; C99 and the Array API require zero.
    input: paddle.exp(x) at x = -inf+infj in complex64
    actual: nan+nanj
    expected: "0j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/overflow
    summary: The elements after the last whole vector overflow too early.
    input: mindspore.ops.exp(x) at x = 88.5 in float32, the last of 19 copies
    actual: "inf"
    expected: "2.723088e+38"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.exp(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/nan
    summary: A real part of -inf gives NaN if the imaginary part is infinite, where C99 gives exp the value 0.
    input: jax.numpy.exp(x) at x = -inf+infj in complex128
    actual: "nan+nanj"
    expected: "0j"
