op: zeta
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: For s near 1 and a tiny q the sum stops after its first terms, and drops a tail of about 1 / (s - 1).
    input: torch.special.zeta(s, q) at s = 1.000000000001, q = 1e-18 in float64
    actual: "1.0000000000414501e+18"
    expected: "1.0000009999525574e+18"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: For s near 1 and a tiny q the sum stops after its first terms, and drops a tail of about 1 / (s - 1).
    input: mindspore.ops.zeta(s, q) at s = 1.000000000001, q = 1e-18 in float64
    actual: "1.0000000000414501e+18"
    expected: "1.0000009999525574e+18"
  - framework: jax
    versions: [0.10.2]
    findings: output/float32/value
    summary: Where q^-s underflows, the result is zero though the sum of such terms is not.
    input: jax.scipy.special.zeta(s, q) at s = 1.0713843, q = 2.717446e36 in float32
    actual: "0.0"
    expected: "0.035121232"
