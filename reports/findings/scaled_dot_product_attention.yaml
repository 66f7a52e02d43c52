op: scaled_dot_product_attention
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    when: is_causal=true
    summary: The causal mask only subtracts a finite number, so a large score attends to the future.
    input: query [1, 1], key [0, 1e5] and value [1, 2], each of shape [1, 1, 2, 1], with is_causal=True
    actual: "[2, 2]"
    expected: "[1, 2]"
  - framework: jax
    versions: [0.10.2]
    findings: ["*/float64/value", "*/float64/precision"]
    summary: The softmax is taken in float32, so a float64 result is good to about seven digits only.
    input: query [1], key [0, 1] and value [0, 1] in float64, with one head of width 1
    actual: "0.7310585975646973"
    expected: "0.7310585786300049"
