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
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: >-
      An infinite element gives an infinite cosine, since paddle.clip turns the infinite product of the squared lengths
      into the dtype's largest number.
    input: cosine_similarity(x=[[inf, 4]], y=[[1, 1]]) in float32
    actual: "[inf]"
    expected: "[nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: The second derivative is wrong.
    input: the second derivative of cosine_similarity(x=[[3, 4]], y=[[1, 0]]) in float32, along ones
    actual: "[[0.052480012, 0.35264]] and [[0.80000013, -1.424]]"
    expected: "[[-0.13952, 0.09664]] and [[-0.8, -1.424]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/nan
    summary: In float16 a NaN can give an infinity.
    input: cosine_similarity(x=[[nan, 4]], y=[[1, 1]]) in float16
    actual: "[-inf]"
    expected: "[nan]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient raises for an empty tensor.
    input: the gradient of mindspore.ops.cosine_similarity(x, y, dim=-2) for shape [2, 0], in float32
    actual: "RuntimeError: For 'Tile', fast stride can not be equal to 0"
    expected: "empty gradients"
