op: trunc_divide
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/int32/crash, output/int64/crash]
    summary: The least integer over -1 ends the process.
    input: torch.div([-2147483648], [-1], rounding_mode='trunc') in int32
    actual: SIGFPE
    expected: the wrapped quotient -2147483648, or an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    when: scalar
    summary: mint.div with rounding_mode='trunc' raises for a Python number as the divisor.
    input: mindspore.mint.div([7], 2, rounding_mode='trunc') in float32
    actual: "RuntimeError: Trunc should have 1 outputs, but got 2."
    expected: "[3]"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    when: "scalar"
    summary: "In a static graph it refuses a Python number as the divisor, which it takes eagerly."
    input: "paddle.divide(x, 14, rounding_mode='trunc') in a static graph"
    actual: "TypeError: trunc_divide(): argument (position 2) must be Value, but got int"
    expected: "a result"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/uint8/dtype"
    when: "scalar"
    summary: "In a graph, a Python integer as the divisor widens the result. Eagerly it does not."
    input: "mindspore.ops.div([1] in uint8, 83, rounding_mode='trunc') in GRAPH_MODE"
    actual: "dtype int32"
    expected: "dtype uint8"
