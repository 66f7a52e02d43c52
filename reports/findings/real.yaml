op: real
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/exception
    summary: An empty tensor raises.
    input: mindspore.ops.real(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/exception, output/float64/exception]
    summary: An empty real tensor raises an internal error.
    input: "mindspore.ops.real(x) with x = [] of shape [2, 0] (float32)"
    actual: "RuntimeError: mindspore/ccsrc/plugin/cpu/cpu_device_context.cc:543 CreateKernel"
    expected: "an empty tensor"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/dtype, grad/float64/dtype]
    summary: The gradient by a real tensor is complex.
    input: "the gradient by x of mindspore.ops.real(x) with x = -4.0 (float32)"
    actual: "dtype complex64"
    expected: "dtype float32"
