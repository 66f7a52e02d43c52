op: cos
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: For complex input the second derivative lacks a conjugate.
    input: second derivative of paddle.cos(x) at x = 0.5+1j in complex128
    actual: "-1.3541806567045842+0.5634214652309818j"
    expected: "-1.3541806567045842-0.5634214652309818j"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: Under decomposition (prim) the gradient for complex input lacks a conjugate.
    input: gradient of paddle.cos(x) at x = 0.5+1j in complex128, in prim mode
    actual: "-0.7397922644560138-1.0313360742545512j"
    expected: "-0.7397922644560138+1.0313360742545512j"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.cos(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
