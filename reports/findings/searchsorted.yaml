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
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/bool/exception, output/uint8/exception]
    summary: uint8 and bool pass the type check, and then raise an internal error.
    input: "mindspore.ops.searchsorted(sequence, x) with sequence = [1] (uint8), x = [3] (uint8)"
    actual: "RuntimeError: bad_function_call"
    expected: "a result"
