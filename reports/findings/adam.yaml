op: adam
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float16/value, output/float16/nan, output/float16/overflow]
    summary: On the CPU a float16 parameter is left as it was, though the documentation lists that dtype.
    input: mindspore.ops.Adam on [1, 2] in float16, with moments of 0, a gradient of ones and a rate of 0.1
    actual: "[1, 2]"
    expected: about [0.92, 1.92], with eps 0.01
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float32/nan, output/float32/overflow]
    when: ["inf", extreme, "nan"]
    summary: A moment that is infinite becomes NaN, and one near the largest number overflows.
    input: the first moment -2.041694e38 in float32, after a step with the gradient 3.4028235e38 and beta1 0.9
    actual: "inf"
    expected: "-1.4972423e38"
