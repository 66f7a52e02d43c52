op: exp2
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/bfloat16/dtype
    summary: bfloat16 input gives a float32 result; every other floating-point dtype is kept.
    input: mindspore.ops.exp2(x) in bfloat16
    actual: float32
    expected: bfloat16
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/nan
    summary: A real part of -inf gives NaN.
    input: jax.numpy.exp2(x) at x = -inf+0j in complex128
    actual: "nan+nanj"
    expected: "0j"
