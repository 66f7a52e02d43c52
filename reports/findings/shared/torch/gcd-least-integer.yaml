summary: gcd takes the absolute value of the least integer, which stays negative.
versions: [2.13.0]
operators:
  - op: gcd
    findings: output/int*/value
    detail: With the least integer as an operand, the result can be negative.
    input: torch.gcd([-128], [-127]) in int8
    actual: "-1"
    expected: "1"
  - op: lcm
    findings: [output/int32/crash, output/int64/crash]
    detail: With the least integer as an operand, the process may end.
    input: torch.lcm([-2147483648], [-2147483647]) in int32
    actual: SIGFPE
    expected: a result or an exception
