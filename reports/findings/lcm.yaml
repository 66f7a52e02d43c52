op: lcm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/value, output/int64/value]
    summary: It multiplies before it divides, and overflows though the result fits.
    input: paddle.lcm([65536], [65536]) in int32
    actual: "0"
    expected: "65536"
