summary: With the least integer as an operand, the loop of paddle.gcd may never end.
versions: [3.3.1]
operators:
  - op: gcd
    findings: [output/int32/hang, output/int64/hang]
    input: paddle.gcd([-2147483648], [-2147483648]) in int32
    actual: no result
    expected: a result or an exception
  - op: lcm
    findings: [output/int32/hang, output/int64/hang]
    input: paddle.lcm([-2147483648], [-2147483648]) in int32
    actual: no result
    expected: a result or an exception
