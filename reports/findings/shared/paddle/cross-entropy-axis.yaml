summary: Label smoothing and class weights take the classes from the last axis, whatever `axis` says.
versions: [3.3.1]
operators:
  - op: cross_entropy
    findings: ["output/*/exception", "output/*/value", "grad/*/value"]
    when: [images, soft_labels]
    detail: label_smoothing takes the classes from the last axis, whatever `axis` says. Hard labels then raise.
    input: cross_entropy of zeros and soft labels of 0.5, both of shape [1, 2, 1], with axis=1 and label_smoothing=0.5
    actual: "1.040"
    expected: "0.6931"
  - op: cross_entropy
    findings: "output/*/exception"
    when: soft_labels
    detail: With soft labels, the weights are applied along the last axis, whatever `axis` says.
    input: cross_entropy of zeros and soft labels of 0.5, both of shape [1, 2, 3], with weight=[1, 1] and axis=1
    actual: "ValueError: In operator matmul, the [2] dimension of Input(X) must be equal to the [0] dimension of Input(Y)"
    expected: "0.6931"
