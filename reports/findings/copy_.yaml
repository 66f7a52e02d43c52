op: copy_
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/aliasing
    summary: It returns another tensor on the same memory, where its docstring says that it returns self.
    input: x.copy_(source) is x, on the CPU
    actual: "False"
    expected: "True"
