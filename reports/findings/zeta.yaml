op: zeta
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/float*/nan, grad/float*/nan]
    summary: A very large s, or an infinite argument, gives NaN.
    input: torch.special.zeta(s, q) at s = 1e+30, q = 2.0 in float32
    actual: "nan"
    expected: "0.0"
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
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/exception
    summary: Some shapes that broadcast are refused, since the operand with fewer elements is expanded to the other.
    input: mindspore.ops.zeta(s, q) for shapes (2, 0) and (1,) in float32
    actual: "ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the number of proposed_shape"
    expected: an empty tensor of shape (2, 0)
  - framework: jax
    versions: [0.10.2]
    findings: [output/*/nan, grad/*/nan]
    summary: A very large or infinite argument gives NaN where the sum vanishes.
    input: jax.scipy.special.zeta(s, q) at s = 8388609.0, q = 128.00002 in float32
    actual: "nan"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: output/float32/value
    summary: Where q^-s underflows, the result is zero though the sum of such terms is not.
    input: jax.scipy.special.zeta(s, q) at s = 1.0713843, q = 2.717446e36 in float32
    actual: "0.0"
    expected: "0.035121232"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/int32/exception, output/int64/exception]
    summary: Integers of different ranks are not broadcast when one tensor is empty.
    input: "mindspore.ops.zeta(s, q) with s = [] of shape [1, 0] (int32), q = [8] (int32)"
    actual: "ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the number of proposed_shape, but got 2 and 1"
    expected: "an empty tensor"
