op: categorical
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [distribution/*/dependence, distribution/*/law]
    summary: Every row is drawn with the same random numbers, so equal rows get equal draws.
    input: mindspore.ops.random_categorical(x, 8, 5) on zeros of shape [3, 10] in float32
    actual: "[5, 9, 0, 4, 5, 3, 7, 8] in each row"
    expected: "three independent rows"
