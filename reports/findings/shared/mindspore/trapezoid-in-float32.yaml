summary: trapz computes in float32 and returns float32, whatever the dtype.
versions: [2.10.0]
operators:
  - op: trapezoid
    findings: [output/*float*/dtype, grad/float64/value]
    input: mindspore.ops.trapz([0.1, 0.1]) in float64
    actual: "0.10000000149011612 in float32"
    expected: "0.1 in float64"
  - op: trapezoid
    findings: [output/complex64/dtype, output/complex128/dtype]
    detail: Complex input gives float32, without its imaginary part.
    input: "mindspore.ops.trapz(y, dx=0.1) with y = [-3.0-3.0j] (complex64)"
    actual: "dtype float32"
    expected: "dtype complex64"
  - op: trapezoid
    findings: [grad/complex64/value, grad/complex128/value]
    detail: The gradient by a complex tensor has no imaginary part.
    input: "the gradient by y of mindspore.ops.trapz(y, dx=0.1, dim=-1) with y = [-2.3091311-0.19364215j, 1.9607962+1.7250853j] (complex64)"
    actual: "[0.03468969+0.0j, 0.03468969+0.0j]"
    expected: "[0.03468969-0.05471778j, 0.03468969-0.05471778j]"
