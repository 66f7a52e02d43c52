op: select
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The backward pass raises, copying the cotangent into the whole tensor in place of the slice.
    input: "gradient of mint.select(x, -1, 1) with x of shape [19]"
    actual: "RuntimeError: For 'InplaceCopy, an unexpected kernel has been launched"
    expected: "1 at position 1, and 0 elsewhere"
