op: trapezoid
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: dx is rounded to float32.
    input: paddle.trapezoid([1, 1], dx=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*float*/dtype, grad/float64/value]
    summary: It computes in float32 and returns float32, whatever the dtype.
    input: mindspore.ops.trapz([0.1, 0.1]) in float64
    actual: "0.10000000149011612 in float32"
    expected: "0.1 in float64"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: With a single point, the result is memory that was never set.
    input: mindspore.ops.trapz([7], [2]) in float32
    actual: "4.4971288e-10"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/exception, grad/complex*/exception]
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.trapz(y, x, dim=0) with y of shape [2, 0]
    actual: "RuntimeError: For 'SliceGrad', memcpy failed"
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/exception
    summary: The second derivative stops with an internal error.
    input: the Hessian of mindspore.ops.trapz(y) at [1, 2, 3]
    actual: "RuntimeError: The pointer[value] is null"
    expected: zeros
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/complex64/dtype, output/complex128/dtype]
    summary: Complex input gives float32, without its imaginary part.
    input: "mindspore.ops.trapz(y, dx=0.1) with y = [-3.0-3.0j] (complex64)"
    actual: "dtype float32"
    expected: "dtype complex64"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/complex64/value, grad/complex128/value]
    summary: The gradient by a complex tensor has no imaginary part.
    input: "the gradient by y of mindspore.ops.trapz(y, dx=0.1, dim=-1) with y = [-2.3091311-0.19364215j, 1.9607962+1.7250853j] (complex64)"
    actual: "[0.03468969+0.0j, 0.03468969+0.0j]"
    expected: "[0.03468969-0.05471778j, 0.03468969-0.05471778j]"
