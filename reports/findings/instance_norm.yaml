op: instance_norm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/*/value
    summary: Without a bias the weight gets no gradient, and second derivatives lack its term.
    input: gradient by weight of the first element of instance_norm([[[1, 2, 4]]], weight=[2])
    actual: "None"
    expected: "-1.0690414"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    when: "*+none*"
    summary: A weight without a bias, or a bias without a weight, silently gets no gradient.
    input: the gradient by the bias of the sum of instance_norm([[[1, 3]]], bias=[1])
    actual: "None"
    expected: "[2]"
