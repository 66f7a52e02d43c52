op: where
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*float16/dtype"
    when: scalar
    summary: A Python float beside a float16 or bfloat16 tensor makes the result float32.
    input: paddle.where([True], x, 1.0) with x = [-12] in float16
    actual: dtype float32
    expected: dtype float16
