summary: The second derivative of a complex logarithm kills the process.
versions: [2.10.0]
operators:
  - op: log
    findings: grad2/complex*/crash
    input: second derivative of mindspore.ops.log(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - op: log10
    findings: grad2/complex*/crash
    input: second derivative of mindspore.ops.log10(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - op: log1p
    findings: grad2/complex*/crash
    input: second derivative of mindspore.ops.log1p(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - op: log2
    findings: grad2/complex*/crash
    input: second derivative of mindspore.ops.log2(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - op: logsigmoid
    findings: grad2/complex*/crash
    input: the second derivative of logsigmoid(x=[0.5+1j, 1+1j]) in complex64
    actual: "the worker died of SIGSEGV"
    expected: "[-0.28922856-0.07880823j, -0.21123564-0.11391559j]"
