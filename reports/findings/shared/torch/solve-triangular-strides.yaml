summary: "For complex input, solve_triangular gives other strides than the compiler expects, so a compiled gradient raises."
versions: [2.13.0]
operators:
  - op: solve_triangular
    findings: "grad/complex*/exception"
    when: "compile"
    input: "the gradient by a of torch.linalg.solve_triangular([[1, 1j], [0, 1]], [[1, 2, 3], [4, 5, 6j]], upper=True) under torch.compile"
    actual: "AssertionError: expected size 2==2, stride 3==1 at dim=0"
    expected: "a gradient"
  - op: lu_factor
    findings: "grad/complex*/exception"
    when: "compile"
    input: "the case lu_factor/complex64/ordinary/4x4/a=invertible"
    actual: "AssertionError: expected size 4==4, stride 4==1 at dim=0"
    expected: "a gradient"
