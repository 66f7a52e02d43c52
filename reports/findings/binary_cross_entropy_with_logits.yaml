op: binary_cross_entropy_with_logits
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: Without pos_weight, the gradient at a logit of exactly 0 is wrong; for a label of 0 it has the wrong sign.
    input: the gradient of binary_cross_entropy_with_logits(x=[[0, 0]], target=[[0, 1]], reduction=sum) in float32
    actual: "[[-0.5, -1.5]]"
    expected: "[[0.5, -0.5]]"
