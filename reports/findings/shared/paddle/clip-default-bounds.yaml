summary: clip takes a finite number for a bound that is left out.
versions: [3.3.1]
operators:
  - op: clip
    findings: output/float*/overflow
    detail: A bound that is left out is the largest finite number, so an infinity is clipped.
    input: paddle.clip([inf], min=1) in float32
    actual: "3.4028235e+38"
    expected: "inf"
  - op: clip
    findings: [output/int32/value, output/int64/value]
    detail: An upper bound that is left out lies below the largest integer.
    input: paddle.clip([2147483647], min=1) in int32
    actual: "2147483519"
    expected: "2147483647"
  - op: cosine_similarity
    findings: output/*/nan
    detail: >-
      An infinite element gives an infinite cosine, since paddle.clip turns the infinite product of the squared lengths
      into the dtype's largest number.
    input: cosine_similarity(x=[[inf, 4]], y=[[1, 1]]) in float32
    actual: "[inf]"
    expected: "[nan]"
  - op: gaussian_nll_loss
    findings: output/*/overflow
    detail: An infinite variance gives a finite loss, since paddle.clip turns inf into the dtype's largest number.
    input: gaussian_nll_loss(x=[[0]], target=[[0]], var=[[inf]]) in float32
    actual: "44.36142"
    expected: "inf"
  - op: multi_margin_loss
    findings: output/*/overflow
    detail: An infinite score gives a finite loss, since paddle.clip turns inf into the dtype's largest number.
    input: multi_margin_loss(x=[[1, inf]], labels=[0]) in float32
    actual: "1.7014117e+38"
    expected: "inf"
  - op: triplet_margin_loss
    findings: output/*/overflow
    detail: An infinite distance gives a finite loss, since paddle.clip turns inf into the dtype's largest number.
    input: triplet_margin_loss(anchor=[[0]], positive=[[inf]], negative=[[1]]) in float32
    actual: "3.4028235e+38"
    expected: "inf"
