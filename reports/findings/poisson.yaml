op: poisson
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/hang
    summary: A rate beyond the range of int32 never returns.
    input: paddle.poisson(x) with every rate 6e9 in float32
    actual: no result in 5 s of CPU time
    expected: draws near 6e9
