summary: The maximum or minimum of two operands drops a NaN, and so does whatever is clamped.
versions: [2.10.0]
operators:
  - op: clip
    findings: output/float*/nan
    detail: A NaN in x becomes a bound.
    input: mindspore.ops.clamp([nan], 1, 4) in float32
    actual: "1"
    expected: "nan"
  - op: cosine_embedding_loss
    findings: output/*/nan
    detail: Where the label is -1, a NaN gives a loss of 0.
    input: cosine_embedding_loss(x=[[nan, 4]], y=[[1, 0]], target=[-1]) in float32
    actual: "0.0"
    expected: "nan"
  - op: gaussian_nll_loss
    findings: output/*/nan
    detail: A variance of NaN is replaced by eps.
    input: gaussian_nll_loss(x=[[0]], target=[[0]], var=[[nan]]) in float32
    actual: "-6.9077554"
    expected: "nan"
  - op: hardtanh
    findings: output/*/nan
    detail: NaN becomes the lower bound.
    input: hardtanh(x=[nan, nan, nan, nan]) in float32
    actual: "[-1.0, -1.0, -1.0, -1.0]"
    expected: "[nan, nan, nan, nan]"
  - op: margin_ranking_loss
    findings: output/*/nan
    detail: A NaN gives a loss of 0.
    input: margin_ranking_loss(x=[nan], y=[0], target=[1]) in float32
    actual: "0.0"
    expected: "nan"
  - op: maximum
    findings: output/*float*/nan
    detail: A NaN in the first operand is dropped.
    input: mindspore.ops.maximum([nan, 4], [4, nan]) in float32
    actual: "[4, nan]"
    expected: "[nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/368
  - op: minimum
    findings: output/*float*/nan
    detail: A NaN in the first operand is dropped.
    input: mindspore.ops.minimum([nan, 4], [4, nan]) in float32
    actual: "[4, nan]"
    expected: "[nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/369
  - op: multi_margin_loss
    findings: output/*/nan
    detail: A NaN score is left out of the sum, in place of making the loss NaN.
    input: multi_margin_loss(x=[[1, nan]], labels=[0]) in float32
    actual: "0.0"
    expected: "nan"
  - op: normalize
    findings: output/*/nan
    detail: A norm of NaN is replaced by the square root of epsilon.
    input: L2Normalize(1, 1e-4)([[1, nan]])
    actual: "[100, nan]"
    expected: "[nan, nan]"
