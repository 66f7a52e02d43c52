op: embedding_bag
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/bfloat16/value
    summary: The gradient of a row is summed in bfloat16, so stalls.
    input: gradient of one bag of 1000 lookups of one row in bfloat16, with mode='sum'
    actual: "256"
    expected: "1000"
  - framework: torch
    versions: [2.13.0]
    findings: grad/float16/value
    summary: The gradient of a row is summed in float16, so stalls.
    input: gradient of one bag of 3000 lookups of one row in float16, with mode='sum'
    actual: "2048"
    expected: "3000"
