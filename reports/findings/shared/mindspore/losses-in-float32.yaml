summary: The losses are cast to float32 and back, so float64 results lose digits and overflow beyond its range.
versions: [2.10.0]
operators:
  - op: cosine_embedding_loss
    findings: "*/float64/value"
    when: small-error
    detail: float64 input is computed in float32.
    input: cosine_embedding_loss(x=[[3, 4]], y=[[1, 0]], target=[1]) in float64
    actual: "0.4000000059604645"
    expected: "0.4"
  - op: huber_loss
    findings: ["*/float64/value", "output/float64/overflow"]
    when: small-error
    input: huber_loss(x=[0.1, 1e100], target=[0, 0], reduction=none) in float64
    actual: "[0.004999999888241291, inf]"
    expected: "[0.005000000000000001, 1e+100]"
  - op: huber_loss
    findings: output/float16/dtype
    detail: A 0-d float16 input gives float32.
    input: mindspore.ops.huber_loss(x, target, delta=1.0, reduction='none') at x = 1.0, target = -2.0 in float16
    actual: dtype float32
    expected: dtype float16
  - op: l1_loss
    findings: ["*/float64/value", "output/float64/overflow"]
    input: l1_loss(x=[0.1, 1e100], target=[0, 0], reduction=none) in float64
    actual: "[0.10000000149011612, inf]"
    expected: "[0.1, 1e+100]"
  - op: margin_ranking_loss
    findings: ["*/float64/value", "output/float64/overflow"]
    input: margin_ranking_loss(x=[0.1, 1e100], y=[0, 0], target=[-1, -1], reduction=none) in float64
    actual: "[0.10000000149011612, inf]"
    expected: "[0.1, 1e+100]"
  - op: mse_loss
    findings: ["*/float64/value", "output/float64/overflow"]
    input: mse_loss(x=[0.1, 1e100], target=[0, 0], reduction=none) in float64
    actual: "[0.009999999776482582, inf]"
    expected: "[0.010000000000000002, 1e+200]"
  - op: multilabel_soft_margin_loss
    findings: "*/float64/value"
    detail: The losses are cast to float32 and back, so float64 results are good to about seven digits only.
    input: multilabel_soft_margin_loss(x=[[0]], target=[[1]]) in float64
    actual: "0.6931471824645996"
    expected: "0.6931471805599453"
  - op: poisson_nll_loss
    findings: ["*/float64/value", "*/float64/overflow"]
    input: poisson_nll_loss(x=[[1, 100]], target=[[0, 0]], reduction=none) in float64
    actual: "[[2.7182817459106445, inf]]"
    expected: "[[2.718281828459045, 2.6881171418161356e+43]]"
  - op: cosine_embedding_loss
    findings: "output/float64/value"
    when: ["wide", "extreme"]
    input: "the case cosine_embedding_loss/float64/wide/6x5+6x5+6/margin=0.3+reduction=none"
    actual: "0.6629320383071899"
    expected: "0.6629320149329794"
  - op: huber_loss
    findings: "output/float64/overflow"
    when: "extreme"
    input: "the case huber_loss/float64/extreme/3x4x5+3x4x5/reduction=none"
    actual: "inf"
    expected: "2.681561585988519e+154"
  - op: nll_loss
    findings: "*/float64/value"
    when: small-error
    input: mindspore.mint.nn.functional.nll_loss([[0.1, 2]], [0], reduction='none') in float64
    actual: "-0.10000000149011612"
    expected: "-0.1"
  - op: program
    findings: "output/float64/value"
    when: "* huber_loss"
    input: "mindspore.ops.huber_loss([2.7757498174835735], [1], reduction='none') in float64"
    actual: "1.2757498025894165"
    expected: "1.2757498174835735"
