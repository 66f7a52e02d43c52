op: gammainc
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/*float16/value, output/float32/value, output/float64/value]
    when: [subnormal, wide, extreme]
    summary: A subnormal shape can give 0 in place of 1.
    input: torch.special.gammainc(a, x) at a = 1e-45, x = 1e-45 in float32
    actual: "0.0"
    expected: "1.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    when: "nan"
    summary: A NaN shape gives a number where x is zero.
    input: mindspore.ops.igamma(a, x) at a = nan, x = 0.0 in float32
    actual: "0.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/hang
    summary: The series does not end for the largest arguments.
    input: mindspore.ops.igamma(a, x) in float64, with a and x among the largest and least normal numbers
    actual: no result in 5 s of CPU time
    expected: a result
  - framework: jax
    versions: [0.10.2]
    findings: output/*/hang
    summary: A tensor with a and x near the largest number does not return.
    input: case gammainc/bfloat16/extreme/131+131
    actual: "no result in 5 s of CPU time"
    expected: "a result"
