summary: The time of polygamma grows in proportion to -x.
versions: [2.10.0]
operators:
  - op: digamma
    findings: grad/float64/hang
    detail: The gradient does not return for a large negative argument that is no integer.
    input: the gradient of mindspore.ops.digamma(x), in case digamma/float64/wide/67 under seed 1
    actual: no result in 5 s of CPU time
    expected: a result
  - op: polygamma
    findings: output/float64/hang
    detail: The time grows in proportion to -x.
    input: mindspore.ops.polygamma(mindspore.Tensor(3), x) at x = -1000000000000.5 in float64
    actual: no result in 5 s of CPU time
    expected: "194.81818206800487"
