op: householder_product
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/mutation", "grad/*/exception"]
    summary: The diagonal of the input is overwritten with ones, which also makes the backward pass raise.
    input: paddle.linalg.householder_product(a, [1]) with a = [[7], [1]]
    actual: a becomes [[1], [1]]
    expected: a stays as it is
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/float32/value"
    summary: In a static graph, elements of the input that the result does not depend on get a gradient.
    input: householder_product/float32/ordinary/2x5x3+2x3 in graph mode
    actual: "-5.4429626"
    expected: "0"
  - framework: torch
    versions: [2.13.0]
    findings: grad2/float32/value
    summary: For large reflectors the second derivative keeps about three digits.
    input: >-
      the second derivative of torch.linalg.householder_product(a, tau), in case
      householder_product/float32/large/2x5x3+2x3 under seed 1
    actual: "5.811804e+08"
    expected: "5.8027706e+08"
