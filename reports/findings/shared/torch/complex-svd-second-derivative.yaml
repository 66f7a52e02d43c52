summary: The relative error of the complex second derivative grows with the square of the scale of the matrix.
versions: [2.13.0]
operators:
  - op: svd
    findings: "grad2/complex*/value"
    input: svd/complex64/large/2x4x3/a=invertible+full_matrices=false, with elements near 1000
    actual: "-0.00029499026+0.00045512506j"
    expected: "5.2459975e-05+0.00030170745j"
  - op: svdvals
    findings: "grad2/complex*/value"
    input: svdvals/complex64/large/2x4x3/a=invertible, with elements near 1000
    actual: "0.0021513002+0.001398676j"
    expected: "0.0018528413+0.0017262325j"
