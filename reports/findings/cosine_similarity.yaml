op: cosine_similarity
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["grad/*/value", "grad2/*/value"]
    summary: >-
      Where a length is below eps, the gradient still follows the length, although the result does not depend on it.
    input: the gradient of cosine_similarity(x=[[1, 0]], y=[[4, 0]], eps=2.0) in float64
    actual: "[[0.25, 0.0]] and [[0.0, 0.0]]"
    expected: "[[0.5, 0.0]] and [[0.0, 0.0]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/nan
    summary: In float16 a NaN can give an infinity.
    input: cosine_similarity(x=[[nan, 4]], y=[[1, 1]]) in float16
    actual: "[-inf]"
    expected: "[nan]"
