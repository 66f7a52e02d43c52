op: normalize
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    when: ["1", "0d", "*x1", "1x*"]
    summary: The gradient along an axis of length 1 is not zero.
    input: gradient of L2Normalize(0, 1e-4)([2])
    actual: "-0.35355338"
    expected: "0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: The gradient bounds the norm by epsilon, while the output bounds its square.
    input: gradient of L2Normalize(1, 1e-4)([[0, 0]])
    actual: "[10000, 10000]"
    expected: "[100, 100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: Empty input passes forward, but makes the backward kernel fail.
    input: gradient of L2Normalize(-1) on shape [0, 3]
    actual: "RuntimeError: Resize failed for kernel"
    expected: "an empty gradient"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float32/hang"
    when: ["real_size", "real_size.peaks"]
    summary: "The gradient of a long row takes over 20 CPU seconds."
    input: "the gradient of mindspore.ops.L2Normalize(-1)(x) with x of shape [3, 50257]"
    actual: "no result"
    expected: "a result at once"
