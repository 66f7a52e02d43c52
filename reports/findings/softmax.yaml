op: softmax
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: In the vectorised body of the loop, a NaN or +inf gives finite probabilities in place of NaN.
    input: softmax(x=[inf, 1, 1, 1, 1, 1, 1, 1], axis=0) in float32
    actual: "[0.125] * 8"
    expected: "[nan] * 8"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN or +inf in a slice gives 0 in the other places, in place of NaN.
    input: softmax(x=[1, nan, 2], axis=0) in float32
    actual: "[0.0, nan, 0.0]"
    expected: "[nan, nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/274
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: A slice that is all -inf spoils the slices after it.
    input: softmax(x=[[-inf, -inf], [0, 1], [0, 0]], axis=-1) in float32
    actual: "[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]"
    expected: "[[nan, nan], [0.26894143, 0.7310586], [0.5, 0.5]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/exception
    summary: Differentiating the gradient raises an internal error about a null pointer.
    input: the second derivative of softmax(x=[0, 1], axis=0) in float32, along ones
    actual: "RuntimeError: The pointer[input_tensor] is null."
    expected: "a result"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: >-
      Depending on the calls before it, the gradient is off by the output times one constant for each slice. The same
      input is right in a fresh process.
    input: >-
      the case softmax/float32/ties/19/axis=-1, within a standard run; in a loop over random inputs of seven shapes, 53
      of 300 gradients were wrong
    actual: "0.080274716 at element 4"
    expected: "0.11257723"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: With dtype=float32, a float64 row of -inf makes the other rows zero.
    input: "the case softmax/float64/inf.row/dtype.3x4x5/axis=-1+dtype=float32"
    actual: "zeros in every row"
    expected: "NaN in that row only"
