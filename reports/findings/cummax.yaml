op: cummax
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/float*/exception
    summary: The forward derivative stops with an internal error.
    input: the jvp of mindspore.ops.cummax(x, -1) with x of shape [3, 4, 5]
    actual: "TypeError: The parameters number of the function is 5, but the number of provided arguments is 4"
    expected: the tangent at each index
