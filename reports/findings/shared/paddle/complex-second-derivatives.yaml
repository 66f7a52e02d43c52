summary: The kernels for second derivatives lack or misplace a conjugate for complex input.
versions: [3.3.1]
operators:
  - op: acos
    findings: grad2/complex*/value
    input: second derivative of paddle.acos(x) at x = 0.5+1j in complex128
    actual: "0.12107649670347738-0.37148165072455286j"
    expected: "0.12107649670347742+0.37148165072455275j"
  - op: cos
    findings: grad2/complex*/value
    input: second derivative of paddle.cos(x) at x = 0.5+1j in complex128
    actual: "-1.3541806567045842+0.5634214652309818j"
    expected: "-1.3541806567045842-0.5634214652309818j"
  - op: divide
    findings: grad2/complex*/value
    input: the gradient of the gradient of paddle.divide(x, y) at x = y = [1] in complex64, with cotangents 1 and then 1j
    actual: "[-1j] by x, [1j] by y"
    expected: "[1j] by x, [-1j] by y"
  - op: exp
    findings: grad2/complex*/value
    detail: The second derivative conjugates a complex direction, which it should not.
    input: second derivative of paddle.exp(x) at x = 0.5+1j in complex128, with cotangent 1 and then 1j
    actual: "1.3873510209026563+0.8908078276417655j"
    expected: "-1.3873511113297634-0.8908079042931287j"
  - op: log
    findings: [grad2/complex*/value, jvp/complex*/value]
    detail: >-
      The backward pass of the gradient misplaces a conjugate, which shows under a complex direction and in the JVP
      built on it.
    input: second derivative of paddle.log(x) at x = 0.5+1j in complex128, with cotangent 1 and then 1j
    actual: "0.64+0.48j"
    expected: "-0.64-0.48j"
  - op: multiply
    findings: grad2/complex*/value
    input: the gradient of the gradient of paddle.multiply(x, y) at x = y = [1] in complex64, with cotangents 1 and then 1j
    actual: "[1j] for both"
    expected: "[-1j] for both"
  - op: sigmoid
    findings: grad2/complex*/value
    input: the second derivative of sigmoid(x=[0.5+1j]) in complex64
    actual: "[-0.05060218-0.17053735j]"
    expected: "[-0.1301198+0.12129469j]"
  - op: sin
    findings: grad2/complex*/value
    input: second derivative of paddle.sin(x) at x = 0.5+1j in complex128
    actual: "-0.7397922644560138-1.0313360742545512j"
    expected: "-0.7397922644560138+1.0313360742545512j"
  - op: square
    findings: grad2/complex*/value
    input: the gradient of the gradient of paddle.square(x) at x = [1] in complex64, with cotangents 1 and then 1j
    actual: "[2j]"
    expected: "[-2j]"
  - op: tanh
    findings: grad2/complex*/value
    input: second derivative of paddle.tanh(x) at x = 0.5+1j in complex128
    actual: "1.540359191716831-4.419343572061314j"
    expected: "-3.891130036736524-2.6004636287848784j"
  - op: vecdot
    findings: "grad2/complex*/value"
    detail: The complex second derivative is wrong.
    input: vecdot/complex64/ordinary/2x3x5+2x3x5
    actual: "2.1173038-0.16771716j"
    expected: "-1.3494387+1.6401584j"
