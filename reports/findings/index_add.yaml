op: index_add
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/mutation
    summary: The method without an underscore overwrites its tensor too, and so does mint.index_add.
    input: x after x.index_add(0, [0], [10]), for x = [1, 2]
    actual: "[11, 2]"
    expected: "[1, 2]"
