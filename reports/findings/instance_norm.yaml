op: instance_norm
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad2/*/exception
    summary: With a bias but no weight, the second derivative raises.
    input: second derivative of instance_norm([[[1, 2, 4]]], bias=[0]) by x and bias
    actual: "RuntimeError: Expected a proper Tensor but got None"
    expected: "the second derivative, as with a weight of ones"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: eps is rounded to float32 for float64 input.
    input: instance_norm([[[-2**-10, 2**-10]]]) in float64; the last element
    actual: "0.2950666570457541"
    expected: "0.2950666536432379"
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
