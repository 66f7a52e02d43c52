op: dist
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.dist([3, 4, 5], [0, 0, 0], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float64/value
    summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
    input: the gradient of paddle.dist(x, [0, 0]) at [3e-9, 4e-9] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.dist(x, [0, 0]) at [3, 4] in float32
    actual: "[-0.072, -0.096]"
    expected: "[0.128, -0.096]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/value, grad/float32/value]
    summary: For 0-d tensors p is ignored, which is wrong for p = 0.
    input: mindspore.ops.dist(3, 0.5, 0) in float32
    actual: "2.5"
    expected: "1"
  - framework: torch
    versions: [2.13.0]
    findings: grad*/*float*/exception
    summary: For p = 0 the gradient by the second tensor raises.
    input: the gradient of torch.dist(x, y, 0) by x and y
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: zeros
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: paddle.dist(x, y, inf), in case dist/float32/nan/3x4x5+3x4x5/p=inf
    actual: "5.5436554"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex64/value
    summary: For p = 0 the gradient by a complex scalar is not zero.
    input: "the gradient by x of mindspore.ops.dist(x, y, 0) with x = 1.0+1.0j (complex64), y = 3.0+1.0j (complex64)"
    actual: "-1.0+0.0j"
    expected: "0.0+0.0j"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/complex64/dtype, output/complex128/dtype]
    summary: The distance between complex scalars is complex.
    input: "mindspore.ops.dist(x, y, 2) with x = 3.0+2.0j (complex64), y = -1.0+2.0j (complex64)"
    actual: "dtype complex64"
    expected: "dtype float32"
  - framework: torch
    versions: [2.13.0]
    findings: [grad/complex64/exception, grad/complex128/exception]
    summary: For p = 0 the gradient by complex tensors raises an internal error.
    input: "the gradient of torch.dist(x, y, 0) with x = 1.0+1.0j (complex64), y = 3.0+1.0j (complex64)"
    actual: "RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #0 'self'"
    expected: "zeros"
  - framework: torch
    versions: [2.13.0]
    findings: [output/complex64/nan, output/complex128/nan]
    summary: A complex operand with an infinite part gives NaN, where the distance is infinite.
    input: "torch.dist(x, y, 2) with x = [[[0.56905+0.8377718j, 0.9493154+1.133491j, -1.6534674+0.6238945j, -1.3388238-2.652432j, -0.0075520915-0.28267977j]]] (complex64), y = [[[1.2652596+2.7535424j, -inf+infj, 2.3536472-1.1816019j, 2.7544618+0.06409418j, -1.6348394-0.002031791j]]] (complex64)"
    actual: "nan"
    expected: "inf"
