summary: narrow drops the offset of a view into its storage.
versions: [3.3.1]
operators:
  - op: narrow
    findings: output/*/value
    input: paddle.narrow(x[1:], 0, 0, 2) with x = [0, 1, 2, 3, 4, 5]
    actual: "[0, 1]"
    expected: "[1, 2]"
  - op: program
    findings: output/*/value
    when: ["eager *select+narrow", "eager *slice+narrow"]
    input: paddle.narrow(x[..., 1], 0, 1, 1) with x = [[0, 1], [2, 3]]
    actual: "[2]"
    expected: "[3]"
