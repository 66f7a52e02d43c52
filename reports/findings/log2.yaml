op: log2
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/complex*/crash
    summary: The second derivative for complex input kills the process.
    input: second derivative of mindspore.ops.log2(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log2(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/complex*/value, jvp/complex*/value]
    summary: The gradient conjugates a complex cotangent, which it should not.
    input: gradient of mindspore.ops.log2(x) at x = 0.5+1j in complex128, with cotangent 1j
    actual: "1.1541560327111706-0.5770780163555853j"
    expected: "-1.1541560327111706+0.5770780163555853j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex128/value
    summary: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log2(x) at x = -1+5e-324j in complex128
    actual: "-4.532360141827193j"
    expected: "4.532360141827193j"
