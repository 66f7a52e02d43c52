summary: In half precision the gradient of a row is summed in that dtype, so stalls.
versions: [3.3.1]
operators:
  - op: embedding
    findings: grad/bfloat16/value
    input: gradient of the sum of 1000 lookups of one row in bfloat16
    actual: "256"
    expected: "1000"
  - op: embedding
    findings: grad/float16/value
    input: gradient of the sum of 3000 lookups of one row in float16
    actual: "2048"
    expected: "3000"
