op: meshgrid
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: Where one vector is empty, the gradients by the others are uninitialised memory.
    input: the gradient of mindspore.ops.meshgrid on vectors of lengths 0, 1 and 2
    actual: values that vary between runs, such as 7.748377e+11
    expected: zeros
