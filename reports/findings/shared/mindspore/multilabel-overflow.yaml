summary: It is computed as log(exp(x) + 1), so large logits give inf or NaN.
versions: [2.10.0]
operators:
  - op: multilabel_soft_margin_loss
    findings: ["*/*/nan", "output/*/overflow"]
    input: multilabel_soft_margin_loss(x=[[100], [100]], target=[[0], [1]], reduction=none) in float32
    actual: "[inf, nan]"
    expected: "[100.0, 3.8e-44]"
  - op: multilabel_soft_margin_loss
    findings: grad2/*/value
    detail: Where the square of exp(x) overflows, the second derivative is 1 in place of 0.
    input: the second derivative of multilabel_soft_margin_loss(x=[[60]], target=[[0]]) in float32
    actual: "[[1.0]]"
    expected: "[[0.0]]"
