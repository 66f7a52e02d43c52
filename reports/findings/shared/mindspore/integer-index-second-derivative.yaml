summary: The second derivative raises where the operator indexes a tensor with an integer.
versions: [2.10.0]
operators:
  - op: addmv
    findings: grad2/*/exception
    input: "second derivative of addmv(base, x, y) with x of shape [3, 5]"
    actual: "TypeError: Only support integers, slices"
    expected: "the second derivative"
  - op: cond
    findings: grad2/*/exception
    input: "second derivative of cond(a) with a of shape [2, 3, 3]"
    actual: "TypeError: Only support integers, slices"
    expected: "the second derivative"
