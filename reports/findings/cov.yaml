op: cov
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/dtype, output/bfloat16/dtype]
    summary: Half types give float32.
    input: "mindspore.ops.cov(x) with x = [[1.0, 2.0]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
