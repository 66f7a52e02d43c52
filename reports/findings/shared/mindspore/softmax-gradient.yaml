summary: Depending on the calls before it, the gradient is off by the output times one constant for each slice. The same input is right in a fresh process.
versions: [2.10.0]
operators:
  - op: softmax
    findings: grad/float32/value
    input: >-
      the case softmax/float32/ties/19/axis=-1, within a standard run; in a loop over random inputs of seven shapes, 53
      of 300 gradients were wrong
    actual: "0.080274716 at element 4"
    expected: "0.11257723"
  - op: softmin
    findings: grad/float32/value
    detail: It shares softmax's gradient, which can be wrong depending on the calls before it.
    input: the case softmin/float32/long/6000/axis=-1, within a standard run
    actual: "-0.0002543515 at the worst element"
    expected: "7.30633e-06"
