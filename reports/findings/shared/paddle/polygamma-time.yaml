summary: The time of polygamma grows in proportion to -x.
versions: [3.3.1]
operators:
  - op: digamma
    findings: grad/float64/hang
    detail: The gradient does not return for a large negative argument that is no integer.
    input: the gradient of paddle.digamma(x), in case digamma/float64/wide/67 under seed 1
    actual: no result in 5 s of CPU time
    expected: a result
  - op: polygamma
    findings: output/float64/hang
    detail: The time grows in proportion to -x.
    input: paddle.polygamma(x, 3) at x = -1000000000000.5 in float64
    actual: no result in 5 s of CPU time
    expected: "194.81818206800487"
