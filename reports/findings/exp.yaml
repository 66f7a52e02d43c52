op: exp
defects:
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
