op: program
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/*
    when: ["eager *reshape*astype*"]
    summary: cast_ on a view writes the new dtype's bits into its base.
    input: "v = paddle.reshape(x, [2, 3]); v.cast_(float32), with x = [1, 2, 3, 4, 5, 6] in int32"
    actual: "x[5] is 1086324736 afterwards"
    expected: "6"
    link: https://github.com/PaddlePaddle/Paddle/issues/72654
