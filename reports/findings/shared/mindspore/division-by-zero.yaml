summary: Division by zero gives an infinity chosen by x > 0 alone, so NaN and the sign of the zero are lost.
versions: [2.10.0]
operators:
  - op: addcdiv
    findings: [output/float*/overflow, output/float*/nan]
    detail: A divisor of about 1e-6 or less counts as zero, and division by zero loses NaN and signs.
    input: mindspore.ops.addcdiv([0, 0, 0], [1, 1, nan], [1e-6, -1e-20, 0]) in float32
    actual: "[inf, inf, -inf]"
    expected: "[1e6, -1e20, nan]"
  - op: divide
    findings: [output/*float*/nan, output/*float*/overflow]
    input: mindspore.ops.div([1, nan], [-0.0, 0.0]) in float32
    actual: "[inf, -inf]"
    expected: "[-inf, nan]"
  - op: divide
    findings: [output/complex*/overflow, output/complex*/nan]
    detail: Complex division by zero gives an arbitrary finite number, which changes from run to run.
    input: mindspore.ops.div([1], [0]) in complex64
    actual: "0.70710677+0.70710677j"
    expected: an infinity or NaN
  - op: floor_divide
    findings: [output/*float*/nan, output/*float*/overflow]
    input: mindspore.ops.floor_divide([1, nan], [-0.0, 0.0]) in float32
    actual: "[inf, -inf]"
    expected: "[-inf, nan]"
  - op: trunc_divide
    findings: [output/*float*/nan, output/*float*/overflow]
    input: mindspore.ops.div([1, nan], [-0.0, 0.0], rounding_mode='trunc') in float32
    actual: "[inf, -inf]"
    expected: "[-inf, nan]"
