op: trunc_divide
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/int32/crash, output/int64/crash]
    summary: The least integer over -1 ends the process.
    input: torch.div([-2147483648], [-1], rounding_mode='trunc') in int32
    actual: SIGFPE
    expected: the wrapped quotient -2147483648, or an exception
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/crash, output/int64/crash]
    summary: The least integer over -1 ends the process.
    input: paddle.divide([-2147483648], [-1], rounding_mode='trunc') in int32
    actual: SIGFPE
    expected: the wrapped quotient -2147483648, or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*float*/nan, output/*float*/overflow]
    summary: Division by zero gives an infinity chosen by x > 0 alone, so NaN and the sign of the zero are lost.
    input: mindspore.ops.div([1, nan], [-0.0, 0.0], rounding_mode='trunc') in float32
    actual: "[inf, -inf]"
    expected: "[-inf, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/int32/value, output/int64/value]
    summary: Integers are divided as float32.
    input: mindspore.ops.div([16777217], [1], rounding_mode='trunc') in int32
    actual: "16777216"
    expected: "16777217"
