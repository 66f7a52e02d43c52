op: gcd
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/int*/value
    summary: With the least integer as an operand, the result can be negative.
    input: torch.gcd([-128], [-127]) in int8
    actual: "-1"
    expected: "1"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/hang, output/int64/hang]
    summary: With the least integer as an operand, the loop may never end.
    input: paddle.gcd([-2147483648], [-2147483648]) in int32
    actual: no result
    expected: a result or an exception
  - framework: jax
    versions: [0.10.2]
    findings: output/int*/hang
    summary: With the least integer as an operand, the loop may never end.
    input: jax.numpy.gcd(-128, 3) in int8
    actual: "no result"
    expected: "1"
