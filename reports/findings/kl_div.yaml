op: kl_div
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/value
    summary: The gradient by the target is silently zero.
    input: the gradient of kl_div(x=[[-1]], target=[[0.5]]) in float32
    actual: "[[-0.5]] and [[0.0]]"
    expected: "[[-0.5]] and [[1.3068528]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN gives a term of 0.
    input: kl_div(x=[[nan, -1]], target=[[0.5, nan]], reduction=none) in float32
    actual: "[[0.0, 0.0]]"
    expected: "[[nan, nan]]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: The target silently gets no gradient.
    input: the gradient by the target of paddle.nn.functional.kl_div([-1], [1], reduction="sum")
    actual: "None"
    expected: "[2]"
