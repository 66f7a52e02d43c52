op: expm1
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/complex*/nan
    summary: A real part of -inf gives NaN where the imaginary part is not finite; the Array API requires -1.
    input: torch.expm1(x) at x = -inf+infj in complex64
    actual: nan+nanj
    expected: "-1+0j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/value
    summary: For complex input a small real part is lost, as in the naive formula.
    input: paddle.expm1(x) at x = 1e-10+0j in complex64
    actual: "0j"
    expected: "1e-10+0j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/value
    summary: Small arguments lose all their digits, as in the naive formula.
    input: mindspore.ops.expm1(x) at x = 1e-10 in float32
    actual: "0.0"
    expected: "1e-10"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/zero-sign
    summary: The sign of zero is lost; C99 and the Array API keep it.
    input: mindspore.ops.expm1(x) at x = -0.0 in float32
    actual: "0.0"
    expected: "-0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.expm1(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/nan
    summary: A real part of -inf gives NaN if the imaginary part is infinite, where C99 gives exp the value 0.
    input: jax.numpy.expm1(x) at x = -inf+infj in complex128
    actual: "nan+nanj"
    expected: "-1+0j"
