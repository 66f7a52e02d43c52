summary: Softmax clips the logits less their largest at -64, so a log-probability or a loss cannot go beyond about 64.
versions: [3.3.1]
operators:
  - op: cross_entropy
    findings: [output/*/value, output/*/overflow]
    detail: The logits less their largest are clipped at -64, so the loss cannot exceed about 64.
    input: cross_entropy(x=[[0, -100]], labels=[1]) in float32
    actual: "64.0"
    expected: "100.0"
    link: https://github.com/PaddlePaddle/Paddle/issues/20994
  - op: log_softmax
    findings: ["output/*/value", "output/*/overflow"]
    detail: x less its slice's largest value is clipped at -64, also where it is -inf.
    input: log_softmax(x=[0, -150, -inf], axis=0) in float64
    actual: "[0.0, -64.0, -64.0]"
    expected: "[0.0, -150.0, -inf]"
  - op: scaled_dot_product_attention
    findings: grad/*/value
    detail: No weight is less than exp(-64) of the largest, which shows beside large queries or values.
    input: query [1], key [0, -200] and value [0, 1e30], with one feature, in float32
    actual: "160.3811"
    expected: "0"
