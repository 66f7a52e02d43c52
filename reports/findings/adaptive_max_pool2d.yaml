op: adaptive_max_pool2d
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty batch makes the 3-d kernel fail.
    input: adaptive_max_pool3d(x, 1, True) with x of shape [0, 1, 5, 4, 5]
    actual: "RuntimeError: Resize failed for kernel"
    expected: "an empty result of shape [0, 1, 1, 1, 1]"
