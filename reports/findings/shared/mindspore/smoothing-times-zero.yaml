summary: The term for label smoothing is multiplied by 0 rather than left out, so an infinite term gives NaN.
versions: [2.10.0]
operators:
  - op: cross_entropy
    findings: output/*/nan
    detail: >-
      A logit of -inf, as in a masked class, gives NaN: the smoothing term is multiplied by 0 rather than left out.
    input: cross_entropy(x=[[0, -inf, 0]], labels=[0], weight=[1, 1, 1]) in float32
    actual: "nan"
    expected: "0.6931472"
  - op: nll_loss
    findings: output/*/nan
    detail: "-inf or NaN in another class gives NaN: the smoothing term is multiplied by 0 rather than left out."
    input: nll_loss(x=[[-1, -inf]], labels=[0], weight=[1, 1]) in float32
    actual: "nan"
    expected: "1.0"
