op: max_pool2d
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: Whether NaN in a window survives depends on its position.
    input: max_pool1d([[[1, nan, nan, 2]]], 2)
    actual: "[nan, 2]"
    expected: "[nan, nan]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/overflow, output/float64/value, grad/float64/value]
    summary: A window of -inf gives the lowest float32, and the index -1.
    input: max_pool1d([[[-inf, -inf]]], 2)
    actual: "-3.4028235e+38"
    expected: "-inf"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: With ceil_mode and padding, a last window that holds no element is kept, and gives the lowest float32.
    input: max_pool1d([[[1, 2, 3]]], 2, 2, 1, ceil_mode=True)
    actual: "[1, 3, -3.4028235e+38]"
    expected: "[1, 3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: NaN in a window is passed over.
    input: max_pool2d([[[[1, nan, nan, 2]]]], (1, 2))
    actual: "[1, 2]"
    expected: "[nan, nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/overflow
    summary: A window of -inf gives a finite number.
    input: max_pool2d([[[[-inf, -inf]]]], (1, 2))
    actual: "-3.4028235e+38"
    expected: "-inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: An empty batch passes forward, but makes the backward kernel fail.
    input: gradient of max_pool2d(x, (3, 2), 2) with x of shape [0, 3, 6, 5]
    actual: "RuntimeError: Resize failed for kernel"
    expected: "an empty gradient"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/hang"
    summary: The gradient's time grows much faster than the image.
    input: the gradient of mindspore.ops.max_pool2d(x, (2, 3), 2, 1) with x of shape [2, 3, 225, 225]
    actual: "no result in 5 CPU seconds; 100x100 takes 1.3, and 50x50 takes 0.15"
    expected: "milliseconds"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*int*/value", "output/*int*/property"]
    summary: An integer maximum starts from 1 for uint8 along two axes, and from 0 along three.
    input: mindspore.ops.max_pool2d([[[[0, 0]]]], (1, 2), return_indices=True) in uint8; max_pool3d of [-3, -2] in int32
    actual: "1; 0"
    expected: "0; -2"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float64/value", "grad/float64/value", "grad/float64/ties"]
    summary: The primitive MaxPool has the range of float32 for float64 input, and its gradient the precision.
    input: mindspore.ops.MaxPool(1, 1)([[[[-1e100]]]]) in float64, and its gradient for a cotangent of 0.1
    actual: "-3.4028234663852886e+38, and 0.10000000149011612"
    expected: "-1e+100, and 0.1"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    summary: Negative padding before an axis is accepted, and also crops its end.
    input: max_pool1d([[[1, 2, 3]]], 2, 2, padding=[-1, 0])
    actual: "[2]"
    expected: "[3]"
