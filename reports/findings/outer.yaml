op: outer
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "grad2/complex*/value"
    summary: The complex second derivative is wrong, as that of matmul is.
    input: outer/complex64/grid/5+4
    actual: "-5.9288692+4.7976007j"
    expected: "-1.2198201-1.1249406j"
