op: max_pool2d
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: An empty batch passes forward, but makes the backward kernel fail.
    needs: empty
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
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    when: padding
    summary: Negative padding before an axis is accepted, and also crops its end.
    input: max_pool1d([[[1, 2, 3]]], 2, 2, padding=[-1, 0])
    actual: "[2]"
    expected: "[3]"
  - framework: jax
    versions: [0.10.2]
    findings: "grad/*/exception"
    when: "padding=*-*"
    summary: "With negative padding, the gradient raises."
    input: "the case max_pool2d/float32/staged/padding.2x3x5x67/kernel_size=2x3+stride=2+padding=-1x1_0x-1+dilation=1+ceil_mode=false"
    actual: "TypeError: slice start_indices must have every element be nonnegative, got (0, 0, -1, 0)."
    expected: "a gradient"
