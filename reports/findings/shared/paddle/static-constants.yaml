summary: In a static graph, constants are float32, also beside float64 tensors.
versions: [3.3.1]
operators:
  - op: multigammaln
    findings: output/float64/value
    when: [graph, prim]
    detail: In a static graph the float64 result has the accuracy of float32.
    input: paddle.multigammaln([1.5], 2) in float64, in a static graph
    actual: "0.4515826887029506"
    expected: "0.4515827052894549"
  - op: nanquantile
    findings: "*/float64/value"
    when: [graph, prim]
    detail: In a static graph the position is computed in float32.
    input: paddle.nanquantile([0, 1], 0.1) in float64, in graph mode
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: quantile
    findings: "*/float64/value"
    when: [graph, prim]
    detail: In a static graph the position is computed in float32.
    input: paddle.quantile([0, 1], 0.1) in float64, in graph mode
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: scaled_dot_product_attention
    findings: ["output/float64/value", "grad/float64/value"]
    when: [graph, prim]
    detail: >-
      In a static program the scale is rounded to float32, so a float64 result is good to about seven digits only.
    input: scale=0.3 on random values of shapes [2, 2, 3, 4] and [2, 2, 5, 4] in float64, in a static program
    actual: "-0.008308382066908648"
    expected: "-0.008308392565601494"
  - op: clip
    findings: output/float64/value
    when: [graph, prim]
    input: paddle.clip([-3], min=-0.1, max=1.7) in float64, in a static graph
    actual: "-0.10000000149011612"
    expected: "-0.1"
