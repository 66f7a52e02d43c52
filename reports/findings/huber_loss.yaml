op: huber_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: delta is rounded to float32, so a float64 result is good to about seven digits only.
    input: the gradient of huber_loss(x=[1], target=[0], delta=0.3) in float64
    actual: "[0.30000001192092896] and [-0.30000001192092896]"
    expected: "[0.3] and [-0.3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/float64/value", "output/float64/overflow"]
    summary: The losses are cast to float32 and back, so float64 results lose digits and overflow beyond its range.
    input: huber_loss(x=[0.1, 1e100], target=[0, 0], reduction=none) in float64
    actual: "[0.004999999888241291, inf]"
    expected: "[0.005000000000000001, 1e+100]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/nan
    summary: The gradient is NaN for errors above half the dtype's largest number, through the square that is not taken.
    input: the gradient of huber_loss(x=[2e38], target=[0]) in float32
    actual: "[nan] and [nan]"
    expected: "[1.0] and [-1.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: At an error of 0 the second derivative is 0, since the square is taken of the absolute value.
    input: the second derivative by x of mindspore.ops.huber_loss(x=[1], target=[1]), in float32
    actual: "[0.0]"
    expected: "[1.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/dtype
    summary: A 0-d float16 input gives float32.
    input: mindspore.ops.huber_loss(x, target, delta=1.0, reduction='none') at x = 1.0, target = -2.0 in float16
    actual: dtype float32
    expected: dtype float16
