op: adaptive_max_pool2d
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty batch makes the 3-d kernel fail.
    input: adaptive_max_pool3d(x, 1, True) with x of shape [0, 1, 5, 4, 5]
    actual: "RuntimeError: Resize failed for kernel"
    expected: "an empty result of shape [0, 1, 1, 1, 1]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/property"
    when: "compile"
    summary: "Under inductor, a window with a NaN gives NaN, but the index of another element."
    input: "adaptive_max_pool2d([[[1, nan, 2]]], (1, 2), True) under torch.compile, in float32"
    actual: "indices [0, 1]"
    expected: "indices [1, 1]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/int*/value"
    when: "compile"
    summary: "Inductor takes integers, which eager mode refuses, and fills its shorter windows with zeros. An index can then lie outside the input."
    input: "adaptive_max_pool2d([[[-3, -2, -1, -4, -5]]], (1, 3), True) under torch.compile, in int32"
    actual: "[0, -1, 0], with indices [2, 2, 5]"
    expected: "[-2, -1, -4], with indices [1, 2, 3]"
