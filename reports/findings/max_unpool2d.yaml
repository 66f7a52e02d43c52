op: max_unpool2d
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/exception
    summary: The backward pass raises if the indices are not contiguous.
    input: gradient of max_unpool2d([[[[1, 2], [3, 4]]]], indices.mT, 2) with indices [[[[0, 8], [2, 10]]]]
    actual: "RuntimeError: view size is not compatible with input tensor's size and stride"
    expected: "[[[[1, 1], [1, 1]]]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty batch makes the kernel fail.
    input: max_unpool2d(x, indices, 3, padding=1) with both of shape [0, 1, 3, 4]
    actual: "RuntimeError: Launch kernel failed"
    expected: "an empty result of shape [0, 1, 7, 10]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "dynamic"
    summary: "With dynamic shapes, inductor raises on the range of an index."
    input: "max_unpool2d(x, indices, 3, 2, 0) under torch.compile(dynamic=True), with x of shape [2, 3, 3, 4]"
    actual: "InductorError: ValueRangeError: Invalid ranges [0:-1]"
    expected: "a result"
