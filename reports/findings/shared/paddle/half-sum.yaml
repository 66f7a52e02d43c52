summary: A sum of half types along a leading axis is accumulated in that dtype, and stalls.
versions: [3.3.1]
operators:
  - op: broadcast_to
    versions: [3.0.0]
    findings: grad/float16/value
    detail: The gradient is summed in float16, and stalls at 2048.
    input: the gradient of paddle.expand(x, [3, 6000]) with x of shape [3, 1] and a cotangent near 1
    actual: "2048"
    expected: about 6000
    link: https://github.com/PaddlePaddle/Paddle/pull/72992
  - op: nansum
    findings: output/float32/value
    detail: With dtype=bfloat16, a sum along the first axis is accumulated in bfloat16, and stalls.
    input: "paddle.nansum(x, axis=0, keepdim=True, dtype=bfloat16) with x = [nan, 0.57570857, 0.62755656, 0.98744535, 0.9318701, 0.9050705, ...] of shape [1500] (float32)"
    actual: "1024.0"
    expected: "1112.0"
  - op: sum
    findings: output/float32/value
    detail: With dtype=bfloat16, a sum along the first axis is accumulated in bfloat16, and stalls.
    needs: dtype
    input: "paddle.sum(x, axis=0, keepdim=True, dtype=bfloat16) with x = [1.2356527, 1.2972263, 1.4422017, 0.7741522, 1.4892715, 1.2950045, ...] of shape [3000] (float32)"
    actual: "2048.0"
    expected: "3008.0"
  - op: repeat
    findings: "grad/bfloat16/value"
    when: "real_size"
    input: "the case repeat/bfloat16/real_size/16/repeats=2053+axis=0"
    actual: "510.0"
    expected: "1020.0"
