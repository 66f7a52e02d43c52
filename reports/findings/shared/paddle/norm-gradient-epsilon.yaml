summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
versions: [3.3.1]
operators:
  - op: cdist
    findings: grad/float64/value
    input: the gradient of paddle.cdist(x, [[0, 0]]) at [[3e-9, 4e-9]] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - op: dist
    findings: grad/float64/value
    input: the gradient of paddle.dist(x, [0, 0]) at [3e-9, 4e-9] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - op: matrix_norm
    findings: "grad/float64/value"
    detail: The gradient of the Frobenius norm adds 1e-12 to the norm.
    input: the gradient of paddle.linalg.matrix_norm([[1e-6]]) in float64
    actual: "0.999999000001004"
    expected: "1"
  - op: normalize
    findings: grad/*/value
    detail: The gradient of the norm has epsilon added to its denominator, though the norm itself has not.
    input: gradient of the first element of normalize([[3, 4]], epsilon=1.0)
    actual: "[0.14, -0.08]"
    expected: "[0.128, -0.096]"
  - op: pdist
    findings: grad/float64/value
    input: the gradient of paddle.pdist(x) by the first row of [[3e-9, 4e-9], [0, 0]] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - op: vector_norm
    findings: [grad/float*/value, grad/complex*/value]
    input: the gradient of paddle.linalg.vector_norm(x) at [3e-9, 4e-9] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
