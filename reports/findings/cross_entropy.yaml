op: cross_entropy
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/value
    when: constant
    summary: It subtracts the logsumexp, rounded to float16, from the logits. Beside large logits that loses the result.
    input: mindspore.ops.cross_entropy([[4000, 4000]], [[0.5, 0.5]]) in float16
    actual: "-0.0"
    expected: "0.6934"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: >-
      With label_smoothing and hard labels, the unreduced result has a further axis; the docstring promises the labels'
      shape.
    needs: "label_smoothing=0.*[1-9]*"
    input: cross_entropy(x=[[0, 0], [0, 0]], labels=[0, 1], reduction=none, label_smoothing=0.1) in float32
    actual: "[[0.6931472], [0.6931472]]"
    expected: "[0.6931472, 0.6931472]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    when: [workload, 3x2+3+none]
    needs: filled
    summary: >-
      With a negative ignore_index, such as the default -100, the mean also counts the ignored samples, so the loss and
      its gradient are too small.
    input: cross_entropy(x=[[0, 0], [3, 3], [1, 2]], labels=[0, 1, -100]) in float32
    actual: "0.46209812"
    expected: "0.6931472"
