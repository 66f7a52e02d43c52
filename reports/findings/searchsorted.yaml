op: searchsorted
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: Minus infinity is placed after every element.
    input: paddle.searchsorted([1, 2], [-inf])
    actual: "[2]"
    expected: "[0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*float16/exception
    summary: Half types end in an internal error, with neither a result nor a refusal of the dtype.
    input: mindspore.ops.searchsorted([1, 2], [1.5]) in float16
    actual: "RuntimeError: bad_function_call"
    expected: "[1]"
