op: pairwise_distance
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits only.
    input: pairwise_distance(x=[[8]], y=[[0]], p=3.0, eps=0.0) in float64
    actual: "[8.000000495777513]"
    expected: "[8.0]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: >-
      paddle.nn.functional.pairwise_distance(x, y, p=inf, epsilon=1e-06, keepdim=False) at x = [[nan, 2.1937284]], y =
      [[-0.28215322, -1.6042607]] in float32
    actual: "3.79799"
    expected: "nan"
