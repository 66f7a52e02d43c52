summary: The forward derivative stops with an internal error about the number of a function's parameters.
versions: [2.10.0]
operators:
  - op: cummax
    findings: jvp/float*/exception
    input: the jvp of mindspore.ops.cummax(x, -1) with x of shape [3, 4, 5]
    actual: "TypeError: The parameters number of the function is 5, but the number of provided arguments is 4"
    expected: the tangent at each index
  - op: cummin
    findings: jvp/float*/exception
    input: the jvp of mindspore.ops.cummin(x, -1) with x of shape [3, 4, 5]
    actual: "TypeError: The parameters number of the function is 5, but the number of provided arguments is 4"
    expected: the tangent at each index
  - op: select
    findings: jvp/*/exception
    input: the forward derivative of mindspore.mint.select(x, -1, 1) with x of shape [3, 4, 5]
    actual: "TypeError: The parameters number of the function is 3, but the number of provided arguments is 2"
    expected: the same slice of the tangent
