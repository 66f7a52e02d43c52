summary: For p = inf a NaN is dropped.
versions: [3.3.1]
operators:
  - op: dist
    findings: output/float*/nan
    input: paddle.dist(x, y, inf), in case dist/float32/nan/3x4x5+3x4x5/p=inf
    actual: "5.5436554"
    expected: "nan"
  - op: pairwise_distance
    findings: output/float*/nan
    input: >-
      paddle.nn.functional.pairwise_distance(x, y, p=inf, epsilon=1e-06, keepdim=False) at x = [[nan, 2.1937284]], y =
      [[-0.28215322, -1.6042607]] in float32
    actual: "3.79799"
    expected: "nan"
  - op: pdist
    findings: output/float64/nan
    input: paddle.pdist([[nan, 1], [0, 5]], inf) in float64
    actual: "[4.0]"
    expected: "[nan]"
  - op: vector_norm
    findings: output/float*/nan
    when: [p=inf, p=-inf]
    input: the case vector_norm/float32/nan/3x4x5/p=inf+axis=none+keepdims=false
    actual: "2.2306726"
    expected: "nan"
  - op: cdist
    findings: "output/*/nan"
    when: "p=inf"
    input: "paddle.cdist(x, y, p=inf) with a NaN in a row of x"
    actual: "the largest of the other differences"
    expected: "nan"
  - op: pdist
    findings: "output/*/nan"
    when: "p=inf"
    input: "paddle.pdist(x, inf) with a NaN in a row of x"
    actual: "the largest of the other differences"
    expected: "nan"
