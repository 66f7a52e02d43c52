op: softmin
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN or -inf in a slice gives 0 in the other places, in place of NaN.
    input: softmin(x=[1, nan, 2], axis=0) in float32
    actual: "[0.0, nan, 0.0]"
    expected: "[nan, nan, nan]"
    link: https://github.com/mindspore-ai/mindspore/issues/374
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/exception
    summary: Differentiating the gradient raises an internal error about a null pointer.
    input: the second derivative of softmin(x=[0, 1], axis=0) in float32, along ones
    actual: "RuntimeError: The pointer[input_tensor] is null."
    expected: "a result"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: It shares softmax's gradient, which can be wrong depending on the calls before it.
    input: the case softmin/float32/long/6000/axis=-1, within a standard run
    actual: "-0.0002543515 at the worst element"
    expected: "7.30633e-06"
