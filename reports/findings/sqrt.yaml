op: sqrt
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: The vectorised kernel gives NaN for infinity.
    input: paddle.sqrt(x) at x = inf in float32, the first of 67 copies
    actual: "nan"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/zero-sign
    summary: The vectorised kernel loses the sign of zero, which IEEE 754 keeps.
    input: paddle.sqrt(x) at x = -0.0 in float32, the first of 67 copies
    actual: "0.0"
    expected: "-0.0"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: The vectorised kernel gives infinity for a negative subnormal number, and zero for a positive one.
    input: paddle.sqrt(x) at x = -1e-40 in float32, the first of 16 copies
    actual: "inf"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/complex*/value
    summary: For complex input the second derivative lacks a conjugate.
    input: second derivative of mindspore.ops.sqrt(x) at x = 0.5+1j in complex128
    actual: "-0.17989074399478674-0.11117859405028423j"
    expected: "0.018991571156644647-0.2106197516259999j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: On the branch cut the sign of a zero imaginary part is ignored.
    input: jax.numpy.sqrt(x) at x = -4-0j in complex128
    actual: "2j"
    expected: "-2j"
