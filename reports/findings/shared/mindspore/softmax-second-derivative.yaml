summary: In eager mode, differentiating softmax's gradient raises an internal error about a null pointer. Under mindspore.jit it works.
versions: [2.10.0]
operators:
  - op: softmax
    findings: grad2/*/exception
    input: the second derivative of softmax(x=[0, 1], axis=0) in float32, along ones
    actual: "RuntimeError: The pointer[input_tensor] is null."
    expected: "a result"
  - op: softmin
    findings: grad2/*/exception
    input: the second derivative of softmin(x=[0, 1], axis=0) in float32, along ones
    actual: "RuntimeError: The pointer[input_tensor] is null."
    expected: "a result"
