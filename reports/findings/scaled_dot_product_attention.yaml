op: scaled_dot_product_attention
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    summary: The causal mask only subtracts a finite number, so a large score attends to the future.
    input: query [1, 1], key [0, 1e5] and value [1, 2], each of shape [1, 1, 2, 1], with is_causal=True
    actual: "[2, 2]"
    expected: "[1, 2]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: No weight is less than exp(-64) of the largest, which shows beside large queries or values.
    input: query [1], key [0, -200] and value [0, 1e30], with one feature, in float32
    actual: "160.3811"
    expected: "0"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/float64/value", "grad/float64/value"]
    summary: >-
      In a static program the scale is rounded to float32, so a float64 result is good to about seven digits only.
    input: scale=0.3 on random values of shapes [2, 2, 3, 4] and [2, 2, 5, 4] in float64, in a static program
    actual: "-0.008308382066908648"
    expected: "-0.008308392565601494"
