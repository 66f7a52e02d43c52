summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
versions: [3.3.1]
operators:
  - op: cdist
    findings: [output/float64/value, grad/float64/value]
    when: [p=1.*, "p=[3-9]*"]
    input: paddle.cdist([[0, 0, 0]], [[3, 4, 5]], 3.0) in float64
    actual: "6.000000320391568"
    expected: "6"
  - op: dist
    findings: [output/float64/value, grad/float64/value]
    when: [p=1.*, "p=[3-9]*"]
    input: paddle.dist([3, 4, 5], [0, 0, 0], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - op: normalize
    findings: output/float64/value
    input: normalize([[100, 0]], 3) in float64
    actual: "[0.9999998627552429, 0]"
    expected: "[1, 0]"
  - op: pairwise_distance
    findings: "*/float64/value"
    input: pairwise_distance(x=[[8]], y=[[0]], p=3.0, eps=0.0) in float64
    actual: "[8.000000495777513]"
    expected: "[8.0]"
  - op: pdist
    findings: [output/float64/value, grad/float64/value]
    when: [p=1.*, "p=[3-9]*"]
    input: paddle.pdist([[0, 0, 0], [3, 4, 5]], 3.0) in float64
    actual: "6.000000320391568"
    expected: "6"
  - op: triplet_margin_loss
    findings: "*/float64/value"
    input: triplet_margin_loss(anchor=[[0]], positive=[[8]], negative=[[1]], p=3, eps=0.0) in float64
    actual: "8.000000495777513"
    expected: "8.0"
  - op: vector_norm
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    when: [p=1.*, "p=[3-9]*"]
    input: paddle.linalg.vector_norm([3, 4, 5], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - op: vector_norm
    findings: output/float32/value
    detail: With dtype=float64, the exponent 1 / p is still rounded to float32.
    input: "paddle.linalg.vector_norm(x, p=3, axis=-1, keepdim=True, dtype=float64) with x = [-2.0] (float32)"
    actual: "2.000000041314792"
    expected: "2.0"
