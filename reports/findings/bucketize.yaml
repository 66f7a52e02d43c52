op: bucketize
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: Minus infinity goes into the last bucket.
    input: paddle.bucketize([-inf], [1, 2])
    actual: "[2]"
    expected: "[0]"
