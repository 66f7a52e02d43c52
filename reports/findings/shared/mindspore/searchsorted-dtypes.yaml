summary: Some dtypes pass the type check, but have no kernel.
versions: [2.10.0]
operators:
  - op: searchsorted
    findings: output/*float16/exception
    detail: Half types end in an internal error, with neither a result nor a refusal of the dtype.
    input: mindspore.ops.searchsorted([1, 2], [1.5]) in float16
    actual: "RuntimeError: bad_function_call"
    expected: "[1]"
  - op: searchsorted
    findings: [output/bool/exception, output/uint8/exception]
    detail: uint8 and bool pass the type check, and then raise an internal error.
    input: "mindspore.ops.searchsorted(sequence, x) with sequence = [1] (uint8), x = [3] (uint8)"
    actual: "RuntimeError: bad_function_call"
    expected: "a result"
