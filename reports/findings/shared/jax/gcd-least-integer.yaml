summary: With the least integer as an operand, the loop of gcd may never end.
versions: [0.10.2]
operators:
  - op: gcd
    findings: output/int*/hang
    input: jax.numpy.gcd(-128, 3) in int8
    actual: "no result"
    expected: "1"
  - op: lcm
    findings: output/int*/hang
    input: case lcm/int8/edges/131+131, where x holds -128
    actual: "no result in 5 s of CPU time"
    expected: "a result"
