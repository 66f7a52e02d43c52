op: multiply
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["output/*/zero-sign", "output/*/nan"]
    when: "compile"
    summary: "Inductor folds a product with the number 0 into zeros, which loses NaN and the signs of zeros."
    input: "torch.mul([-2, inf, nan], 0) under torch.compile"
    actual: "[0, 0, 0]"
    expected: "[-0.0, nan, nan]"
