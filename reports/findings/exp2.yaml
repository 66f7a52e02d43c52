op: exp2
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/bfloat16/dtype
    summary: bfloat16 input gives a float32 result; every other floating-point dtype is kept.
    input: mindspore.ops.exp2(x) in bfloat16
    actual: float32
    expected: bfloat16
