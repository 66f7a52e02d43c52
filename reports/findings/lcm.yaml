op: lcm
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/int32/crash, output/int64/crash]
    summary: With the least integer as an operand, the process may end.
    input: torch.lcm([-2147483648], [-2147483647]) in int32
    actual: SIGFPE
    expected: a result or an exception
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/hang, output/int64/hang]
    summary: With the least integer as an operand, the loop of paddle.gcd may never end.
    input: paddle.lcm([-2147483648], [-2147483648]) in int32
    actual: no result
    expected: a result or an exception
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/value, output/int64/value]
    summary: It multiplies before it divides, and overflows though the result fits.
    input: paddle.lcm([65536], [65536]) in int32
    actual: "0"
    expected: "65536"
  - framework: jax
    versions: [0.10.2]
    findings: output/int*/hang
    summary: With the least integer as an operand, the loop of gcd may never end.
    input: case lcm/int8/edges/131+131, where x holds -128
    actual: "no result in 5 s of CPU time"
    expected: "a result"
