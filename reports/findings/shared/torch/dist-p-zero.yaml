summary: For p = 0 the gradient by the second tensor raises.
versions: [2.13.0]
operators:
  - op: dist
    findings: grad*/*float*/exception
    input: the gradient of torch.dist(x, y, 0) by x and y
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: zeros
  - op: dist
    findings: [grad/complex64/exception, grad/complex128/exception]
    detail: For p = 0 the gradient by complex tensors raises an internal error.
    input: "the gradient of torch.dist(x, y, 0) with x = 1.0+1.0j (complex64), y = 3.0+1.0j (complex64)"
    actual: "RuntimeError: Expected a proper Tensor but got None (or an undefined Tensor in C++) for argument #0 'self'"
    expected: "zeros"
  - op: dist
    findings: "grad2/complex*/exception"
    when: "p=0"
    input: "the second derivative of torch.dist(x, y, 0) in complex64"
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "zeros"
