summary: With label_smoothing and ignore_index, the mean divides by the wrong count.
versions: [3.3.1]
operators:
  - op: cross_entropy
    findings: ["output/*/value", "grad/*/value"]
    when: "ignore_index=[0-9]*"
    detail: With label_smoothing and an ignore_index from 0 up, the mean also divides by the number of classes.
    input: cross_entropy(x=[[0, 0, 0, 0]], labels=[0], ignore_index=1, label_smoothing=0.1) in float32
    actual: "0.34657356"
    expected: "1.3862944"
  - op: cross_entropy
    findings: output/float64/nan
    when: "ignore_index=[0-9]*"
    detail: >-
      With label_smoothing, a batch whose labels are all ignored gets a loss that is neither NaN nor zero.
    input: >-
      paddle.nn.functional.cross_entropy(x, labels, ignore_index=1, reduction='mean', label_smoothing=0.1) at x =
      [[0.1, -0.9]], labels = [1] in float64
    actual: "0.6316308360481607"
    expected: "nan"
