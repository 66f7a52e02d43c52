summary: The kernels for complex numbers, such as conj, real and imag, raise an internal error for an empty tensor.
versions: [2.10.0]
operators:
  - op: angle
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.angle(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: complex
    findings: grad/float*/exception
    when: empty
    detail: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.Complex()(x, x), x of shape [2, 0] in float32
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: conj
    findings: output/*/exception
    when: empty
    input: mindspore.ops.conj(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: cos
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.cos(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: cosh
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.cosh(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: cross
    findings: "grad/complex*/exception"
    when: empty
    input: the gradient of mindspore.ops.cross on complex64 shapes [0, 3]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
  - op: divide
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises.
    input: the gradient of mindspore.ops.div(x, y), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: exp
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.exp(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: expm1
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.expm1(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: imag
    findings: output/complex*/exception
    when: empty
    input: mindspore.ops.imag(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: imag
    findings: [output/float32/exception, output/float64/exception]
    when: empty
    detail: An empty real tensor raises an internal error.
    input: "mindspore.ops.imag(x) with x = [] of shape [2, 0] (float32)"
    actual: "RuntimeError: mindspore/ccsrc/plugin/cpu/cpu_device_context.cc:543 CreateKernel"
    expected: "an empty tensor"
  - op: inner
    findings: "grad/complex*/exception"
    when: empty
    input: the gradient of mindspore.ops.inner on complex64 shapes [0, 5] and [4, 5]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
  - op: isreal
    findings: output/complex*/exception
    when: empty
    input: mindspore.ops.isreal(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: linear
    findings: [grad/complex64/exception, grad/complex128/exception]
    when: empty
    detail: The gradient for an empty complex batch raises an internal error.
    input: "the gradient of mindspore.ops.dense(x, weight) with x = [] of shape [0, 1] (complex64), weight = [[-2.0-2.0j]] (complex64)"
    actual: "RuntimeError: mindspore/ccsrc/plugin/cpu/cpu_device_context.cc:543 CreateKernel"
    expected: "zeros"
  - op: log
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: log10
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log10(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: log1p
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log1p(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: log2
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.log2(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: logsigmoid
    findings: grad/complex*/exception
    when: empty
    detail: The complex gradient raises for an empty tensor.
    input: the gradient of mindspore.ops.logsigmoid for a complex64 x of shape [2, 0]
    actual: "a RuntimeError from CreateKernel"
    expected: "an empty gradient"
  - op: polar
    findings: grad/float*/exception
    when: empty
    detail: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.polar(x, x), x of shape [2, 0] in float32
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: real
    findings: output/complex*/exception
    when: empty
    input: mindspore.ops.real(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: real
    findings: [output/float32/exception, output/float64/exception]
    when: empty
    detail: An empty real tensor raises an internal error.
    input: "mindspore.ops.real(x) with x = [] of shape [2, 0] (float32)"
    actual: "RuntimeError: mindspore/ccsrc/plugin/cpu/cpu_device_context.cc:543 CreateKernel"
    expected: "an empty tensor"
  - op: reciprocal
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.reciprocal(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - op: sin
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.sin(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: sinc
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.sinc(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: sinh
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.sinh(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: tanh
    findings: grad/complex*/exception
    when: empty
    detail: The gradient of an empty complex tensor raises an error.
    input: gradient of mindspore.ops.tanh(x) for shape (2, 0) in complex64
    actual: RuntimeError
    expected: an empty tensor
  - op: tensordot
    findings: "grad/complex*/exception"
    when: empty
    input: the gradient of mindspore.ops.tensor_dot on complex64 shapes [0, 3, 4] and [3, 4, 5]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
  - op: vecdot
    findings: "output/complex*/exception"
    when: empty
    input: mindspore.ops.vecdot on complex64 shapes [0, 3]
    actual: RuntimeError from CreateKernel, with no reason
    expected: a result, as for real tensors
