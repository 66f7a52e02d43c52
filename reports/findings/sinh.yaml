op: sinh
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float*/overflow
    summary: The vectorised kernel overflows where exp(x) does, though the result is finite.
    input: torch.sinh(x) at x = 89.25 in float32, the first of 67 copies
    actual: "inf"
    expected: "2.8823884e+38"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.sinh(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
