op: linear
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: In PyNative mode, a mixed second derivative is silently zero.
    input: derivative by x of the gradient by weight of dense([[2]], [[3]])
    actual: "0"
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, grad/float64/value]
    summary: A sum over an empty axis gives arbitrary numbers, which vary from run to run.
    input: gradient by bias of dense in float64 on shapes [0, 5], [5, 5] and [5]
    actual: "-8.66826920873005e+220"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/complex64/exception, grad/complex128/exception]
    summary: The gradient for an empty complex batch raises an internal error.
    input: "the gradient of mindspore.ops.dense(x, weight) with x = [] of shape [0, 1] (complex64), weight = [[-2.0-2.0j]] (complex64)"
    actual: "RuntimeError: mindspore/ccsrc/plugin/cpu/cpu_device_context.cc:543 CreateKernel"
    expected: "zeros"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/complex64/value, grad/complex128/value]
    summary: For an empty complex batch the weight's gradient is memory that was never set.
    input: "the gradient by weight of the case linear/complex64/large/0x5+5x5+5"
    actual: "-2921.7515+2354.622j"
    expected: "0.0+0.0j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex128/value
    summary: A complex sum over an empty axis gives arbitrary numbers.
    input: "the case linear/complex128/ordinary/2x0+5x0+5"
    actual: "-2.557098291366791+0.7852020095509262j"
    expected: "-0.16524735927500256+0.5484984083678617j"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/int32/value, output/int64/value]
    summary: Integer products are rounded as floats are.
    input: "paddle.compat.nn.functional.linear(x, weight) with x = [5871] (int32), weight = [[4397]] (int32)"
    actual: "25814788"
    expected: "25814787"
