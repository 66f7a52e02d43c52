summary: On the CPU these kernels sum half types in their own dtype, so a long sum stalls.
versions: [2.13.0]
operators:
  - op: bilinear
    findings: ["grad/float16/value", "grad/bfloat16/value"]
    detail: In half precision, the gradient by an input is summed over the outputs in the input's own dtype.
    input: the gradient by x1 of bilinear([[1]], [[1]], ones of shape [4096, 1, 1]).sum() in bfloat16
    actual: "256"
    expected: "4096"
  - op: conv2d
    findings: grad/float16/value
    when: workload
    detail: The gradient of the weight is summed over the batch in float16.
    input: the gradient by the weight of conv2d(x, weight).sum() with ones of shape [3000, 1, 1, 1] in float16
    actual: "2048"
    expected: "3000"
  - op: embedding
    findings: grad/bfloat16/value
    detail: The gradient of a row is summed in bfloat16, so stalls.
    input: gradient of the sum of 1000 lookups of one row in bfloat16
    actual: "256"
    expected: "1000"
  - op: embedding
    findings: grad/float16/value
    detail: The gradient of a row is summed in float16, so stalls.
    input: gradient of the sum of 3000 lookups of one row in float16
    actual: "2048"
    expected: "3000"
  - op: embedding_bag
    findings: grad/bfloat16/value
    detail: The gradient of a row is summed in bfloat16, so stalls.
    input: gradient of one bag of 1000 lookups of one row in bfloat16, with mode='sum'
    actual: "256"
    expected: "1000"
  - op: embedding_bag
    findings: grad/float16/value
    detail: The gradient of a row is summed in float16, so stalls.
    input: gradient of one bag of 3000 lookups of one row in float16, with mode='sum'
    actual: "2048"
    expected: "3000"
  - op: histc
    findings: [output/*float16/value, output/*float16/property]
    detail: Half types count in their own dtype, so a count stops at 2,048 in float16 and at 256 in bfloat16.
    input: "torch.histc(x, bins=1, min=0.0, max=2.7) with 3,000 elements between 0.5 and 1.5, in float16"
    actual: "[2048]"
    expected: "[3000]"
    link: "https://github.com/pytorch/pytorch/issues/174668"
  - op: layer_norm
    findings: ["grad/float16/value", "grad/bfloat16/value"]
    detail: >-
      In half precision on the CPU, the gradients of the weight and the bias are summed over the rows in that dtype.
    input: the gradient by the bias of layer_norm(x, [2], weight, bias).sum() with 4,096 rows in bfloat16
    actual: "256"
    expected: "4096"
