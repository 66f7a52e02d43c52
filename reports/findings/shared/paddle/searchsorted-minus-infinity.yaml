summary: Minus infinity is placed after every element.
versions: [3.3.1]
operators:
  - op: bucketize
    findings: output/float*/value
    detail: Minus infinity goes into the last bucket.
    input: paddle.bucketize([-inf], [1, 2])
    actual: "[2]"
    expected: "[0]"
  - op: searchsorted
    findings: output/float*/value
    input: paddle.searchsorted([1, 2], [-inf])
    actual: "[2]"
    expected: "[0]"
