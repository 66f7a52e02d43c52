op: batch_norm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: Running statistics that are strided views are not updated.
    needs: strided
    input: "paddle.nn.functional.batch_norm(x, mean[1::2], var[1::2], training=True) in float32"
    actual: "the statistics as they were"
    expected: "statistics that have moved towards those of x"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    when: "*+none*"
    summary: A weight without a bias, or a bias without a weight, silently gets no gradient.
    input: the gradient by the weight of batch_norm([[3]], [0], [1], weight=[1], epsilon=0)
    actual: "None"
    expected: "[3]"
  - framework: torch
    versions: [2.13.0]
    findings: "jvp/*float16/dtype"
    when: "float32_weights"
    summary: "With float32 weights, the forward derivative of a half-precision result is float32."
    input: "the jvp of batch_norm in inference, with bfloat16 input and float32 weights"
    actual: "dtype float32"
    expected: "dtype bfloat16"
