op: triplet_margin_loss
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "*/float64/value"
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits only.
    input: triplet_margin_loss(anchor=[[0]], positive=[[8]], negative=[[1]], p=3, eps=0.0) in float64
    actual: "8.000000495777513"
    expected: "8.0"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/overflow
    summary: An infinite distance gives a finite loss, since paddle.clip turns inf into the dtype's largest number.
    input: triplet_margin_loss(anchor=[[0]], positive=[[inf]], negative=[[1]]) in float32
    actual: "3.4028235e+38"
    expected: "inf"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: Under decomposition, NaN becomes the largest float32.
    input: triplet_margin_loss(anchor=[[0]], positive=[[nan]], negative=[[1]]) in float32, in mode prim
    actual: "3.4028235e+38"
    expected: "nan"
