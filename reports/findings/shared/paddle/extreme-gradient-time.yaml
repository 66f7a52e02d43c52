summary: The gradient's time grows as the square of the length that is reduced.
versions: [3.3.1]
operators:
  - op: max
    findings: "grad/*/hang"
    input: the gradient of paddle.max(x) with x of shape [65603, 3] in float32
    actual: "no result in 5 CPU seconds; 16,000 elements take 6.1, and 4,000 take 0.4"
    expected: "milliseconds"
  - op: min
    findings: "grad/*/hang"
    input: the gradient of paddle.min(x) with x of shape [65603, 3] in float32
    actual: "no result in 5 CPU seconds"
    expected: "milliseconds"
  - op: program
    findings: "grad/*/hang"
    when: ["*[ +]max", "*[ +]max+*", "*[ +]min", "*[ +]min+*"]
    input: the gradient of paddle.max(x) and paddle.min(x, axis=0) with x of shape [20000, 2] in float64
    actual: "no result in 10 CPU seconds"
    expected: "milliseconds"
