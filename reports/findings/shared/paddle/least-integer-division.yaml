summary: The least integer over -1 ends the process.
versions: [3.3.1]
operators:
  - op: floor_divide
    findings: [output/int32/crash, output/int64/crash]
    input: paddle.floor_divide([-2147483648], [-1]) in int32
    actual: SIGFPE
    expected: the wrapped quotient -2147483648, or an exception
  - op: remainder
    findings: [output/int32/crash, output/int64/crash]
    input: paddle.remainder([-2147483648], [-1]) in int32
    actual: SIGFPE
    expected: "0"
  - op: trunc_divide
    findings: [output/int32/crash, output/int64/crash]
    input: paddle.divide([-2147483648], [-1], rounding_mode='trunc') in int32
    actual: SIGFPE
    expected: the wrapped quotient -2147483648, or an exception
