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
  - framework: jax
    versions: [0.10.2]
    findings: "output/float16/exception"
    when: "graph"
    summary: "Under jit on the CPU, float16 asks for a precision of the product that is not there."
    input: "jax.nn.dot_product_attention(query, key, value) in float16 under jax.jit"
    actual: "ValueError: The precision 'F16_F16_F32' is not supported by dot_general on CPU"
    expected: "a result"
  - framework: jax
    versions: [0.10.2]
    findings: ["output/float64/nan", "grad/float64/nan"]
    when: "wide"
    summary: "The softmax is taken in float32, so float64 scores beyond its range give NaN."
    input: "the case scaled_dot_product_attention/float64/wide/2x2x3x4+2x2x5x4+2x2x5x4+3x5/is_causal=false+scale=none+enable_gqa=false"
    actual: "nan"
    expected: "2.6187262379873584"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/float64/overflow"
    when: "wide"
    summary: "With huge scores, the gradient of the fused CPU kernel is not finite. That of the plain formula is zero."
    input: "the gradient by q of attention on q, k and v of shape [1, 1, 24, 2] in float32, all standard normal but q times 1e9"
    actual: "inf or nan in some elements"
    expected: "0"
