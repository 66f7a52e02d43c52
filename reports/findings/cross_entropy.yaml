op: cross_entropy
defects:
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
