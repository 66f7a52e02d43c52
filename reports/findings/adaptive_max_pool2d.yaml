op: adaptive_max_pool2d
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: NaN in a window is passed over.
    input: adaptive_max_pool1d([[[1, nan, nan, 2]]], 2)
    actual: "[1, 2]"
    expected: "[nan, nan]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value, output/*/overflow]
    summary: >-
      No result is below the lowest float32, even in float64, and a window of lower values sends its gradient elsewhere.
    input: adaptive_max_pool2d in float64, on a window that holds only -1.7976931348623157e+308
    actual: "-3.4028234663852886e+38"
    expected: "-1.7976931348623157e+308"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN is passed over unless it is first in its window.
    input: adaptive_max_pool2d([[[[1, nan, nan, 2]]]], (1, 2))
    actual: "[1, nan]"
    expected: "[nan, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty batch makes the 3-d kernel fail.
    input: adaptive_max_pool3d(x, 1, True) with x of shape [0, 1, 5, 4, 5]
    actual: "RuntimeError: Resize failed for kernel"
    expected: "an empty result of shape [0, 1, 1, 1, 1]"
