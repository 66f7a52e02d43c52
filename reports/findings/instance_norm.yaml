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
    findings: jvp/*/exception
    summary: The forward derivative raises inside the double-gradient kernel, which exists.
    input: "jvp of instance_norm(x, weight=weight, bias=bias) with x of shape [2, 3, 3, 4]"
    actual: "ValueError: The DX in InstanceNormDoubleGradInferMeta can't be nullptr"
    expected: "the forward derivative"
