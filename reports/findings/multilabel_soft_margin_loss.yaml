op: multilabel_soft_margin_loss
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: The losses are cast to float32 and back, so float64 results are good to about seven digits only.
    input: multilabel_soft_margin_loss(x=[[0]], target=[[1]]) in float64
    actual: "0.6931471824645996"
    expected: "0.6931471805599453"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["*/*/nan", "output/*/overflow"]
    summary: It is computed as log(exp(x) + 1), so large logits give inf or NaN.
    input: multilabel_soft_margin_loss(x=[[100], [100]], target=[[0], [1]], reduction=none) in float32
    actual: "[inf, nan]"
    expected: "[100.0, 3.8e-44]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float32/nan", "output/float32/value"]
    summary: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 19], reduction="sum"
    actual: "1.0, among others"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: Where the square of exp(x) overflows, the second derivative is 1 in place of 0.
    input: the second derivative of multilabel_soft_margin_loss(x=[[60]], target=[[0]]) in float32
    actual: "[[1.0]]"
    expected: "[[0.0]]"
  - framework: torch
    versions: [2.13.0]
    findings: output/float16/overflow
    summary: The losses of a sample are summed into float16 before they are divided, so an ordinary mean overflows.
    input: multilabel_soft_margin_loss of zeros of shape [1, 100000] in float16
    actual: "inf"
    expected: "0.6931"
