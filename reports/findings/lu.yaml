op: lu
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: Tall matrices are refused, though the docstring admits any M and N.
    input: mindspore.scipy.linalg.lu on shape [4, 1]
    actual: "ValueError: last two dimensions of LU decomposition must be row less or equal to col"
    expected: P, L and U
