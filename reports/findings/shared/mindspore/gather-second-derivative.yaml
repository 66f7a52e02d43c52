summary: Differentiating the gradient of a gather raises an internal error about a null pointer.
versions: [2.10.0]
operators:
  - op: cross_entropy
    findings: grad2/*/exception
    detail: The second derivative exists with class weights, and raises without them.
    input: the second derivative of cross_entropy for x of shape [6, 5] and no weight, in float32
    actual: "RuntimeError: The pointer[value] is null."
    expected: "a result"
  - op: nll_loss
    findings: grad2/*/exception
    detail: The second derivative exists with class weights, and raises without them.
    input: the second derivative of nll_loss for x of shape [6, 5] and no weight, in float32
    actual: "RuntimeError: The pointer[value] is null."
    expected: "a result"
