op: log10
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/complex*/crash
    summary: The second derivative for complex input kills the process.
    input: second derivative of mindspore.ops.log10(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log10(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/complex*/value, jvp/complex*/value]
    summary: The gradient conjugates a complex cotangent, which it should not.
    input: gradient of mindspore.ops.log10(x) at x = 0.5+1j in complex128, with cotangent 1j
    actual: "0.3474355855226014-0.1737177927613007j"
    expected: "-0.34743558552260145+0.17371779276130073j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex128/value
    summary: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log10(x) at x = -1+5e-324j in complex128
    actual: "-1.3643763538418412j"
    expected: "1.3643763538418412j"
