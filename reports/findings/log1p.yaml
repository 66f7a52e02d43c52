op: log1p
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/nan
    summary: A complex number with subnormal parts gives NaN.
    input: torch.log1p(x) at x = 1e-40+1e-40j in complex64
    actual: nan+nanj
    expected: "1e-40+1e-40j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/value
    summary: For complex input a small real part is lost, as in the naive formula.
    input: paddle.log1p(x) at x = 1e-10+0j in complex64
    actual: "0j"
    expected: "1e-10+0j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/value
    summary: Small arguments lose all their digits, as in the naive formula.
    input: mindspore.ops.log1p(x) at x = 1e-10 in float32
    actual: "0.0"
    expected: "1e-10"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/zero-sign
    summary: The sign of zero is lost; C99 and the Array API keep it.
    input: mindspore.ops.log1p(x) at x = -0.0 in float32
    actual: "0.0"
    expected: "-0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/complex*/crash
    summary: The second derivative for complex input kills the process.
    input: second derivative of mindspore.ops.log1p(x) in complex64, 131 elements from -2-2j to 2+2j
    actual: SIGSEGV
    expected: a result or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log1p(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: jax
    versions: [0.10.2]
    findings: output/complex128/value
    summary: A subnormal imaginary part puts a negative number on the wrong side of the cut; flushing it to zero would not.
    input: jax.numpy.log1p(x) at x = -2+5e-324j in complex128
    actual: "-3.141592653589793j"
    expected: "3.141592653589793j"
