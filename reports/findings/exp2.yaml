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
    findings: "grad/bfloat16/value"
    summary: "It computes exp(x log 2) with log 2 rounded to bfloat16, so results for larger x are all too small."
    input: "the gradient of jax.numpy.exp2 at 13 in bfloat16"
    actual: "5600"
    expected: "5678"
