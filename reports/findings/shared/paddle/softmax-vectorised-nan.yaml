summary: In the vectorised body of the loop, a NaN or +inf gives finite probabilities in place of NaN.
versions: [3.3.1]
operators:
  - op: cross_entropy
    findings: "output/float32/nan"
    detail: >-
      With soft labels, a logit of inf in a row that fills a vector gives a finite loss, and in a shorter row NaN.
    needs: soft_labels
    input: cross_entropy([[inf, 0, ...]], [[0.0625, ...]], soft_label=True) with 16 classes
    actual: "2.773"
    expected: "nan"
  - op: softmax
    findings: output/*/nan
    input: softmax(x=[inf, 1, 1, 1, 1, 1, 1, 1], axis=0) in float32
    actual: "[0.125] * 8"
    expected: "[nan] * 8"
