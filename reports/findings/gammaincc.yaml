op: gammaincc
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    when: [small, points, wide, extreme, powers]
    summary: For a tiny shape Q is taken as 1 - P, which leaves only rounding errors of either sign.
    input: paddle.gammaincc(a, x) at a = 1e-30, x = 0.875 in float32
    actual: "1.1920929e-07"
    expected: "2.717824e-31"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    when: [small, points, wide, extreme, powers]
    summary: For a tiny shape Q is taken as 1 - P, which leaves only rounding errors of either sign.
    input: mindspore.ops.igammac(a, x) at a = 1e-30, x = 0.875 in float32
    actual: "1.1920929e-07"
    expected: "2.717824e-31"
  - framework: jax
    versions: [0.10.2]
    findings: output/float32/value
    when: [small, points, wide, extreme, powers]
    summary: For a tiny a it is computed as 1 - P, and can be negative.
    input: jax.scipy.special.gammaincc(a, x) at a = 1e-10, x = 0.25 in float32
    actual: "-4.7683716e-07"
    expected: "1.0442826e-10"
