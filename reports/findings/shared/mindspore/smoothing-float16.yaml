summary: In float16 the terms of label smoothing are summed into float16 before the division.
versions: [2.10.0]
operators:
  - op: cross_entropy
    findings: "output/float16/overflow"
    input: mindspore.ops.cross_entropy on zeros of shape [129, 255] in float16, with label_smoothing=0.1
    actual: "inf"
    expected: "5.54"
  - op: cross_entropy
    findings: "output/float16/nan"
    detail: In float16 a vocabulary gives NaN, since the sum for label smoothing overflows and is multiplied by 0.
    input: >-
      mindspore.ops.cross_entropy on zeros of shape [1, 50257] in float16, with weights of 1 and reduction='none'
    actual: "nan"
    expected: "10.83"
