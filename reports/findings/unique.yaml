op: unique
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/shape
    summary: In float16 the two zeros may count as distinct.
    input: mindspore.ops.unique([0, 1, 2, -0.0]) in float16
    actual: values that hold both 0 and -0
    expected: "[0, 1, 2]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: An empty tensor is not flattened.
    input: paddle.unique(x) with x of shape [0, 3]
    actual: shape [0, 3]
    expected: shape [0]
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/value, output/float*/property]
    summary: NaN is counted 0 times, and its inverse is uninitialised memory.
    input: the inverse and counts of paddle.unique([2, nan, 1])
    actual: "[1, 2318355887260984905, 0] and [1, 1, 0]"
    expected: "[1, 2, 0] and [1, 1, 1]"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/hang"
    summary: With the inverse and the counts, the time grows as the square of the number of distinct values.
    input: paddle.unique(paddle.arange(16000, dtype='float32'), return_inverse=True, return_counts=True)
    actual: "5.8 CPU seconds, and 0.4 for 4,000"
    expected: "milliseconds"
