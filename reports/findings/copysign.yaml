op: copysign
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float*/value, grad/float*/value]
    summary: It tests y < 0, and so misses the sign of -0.
    input: mindspore.ops.copysign([4], [-0.0]) in float32
    actual: "4"
    expected: "-4"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: It raises for some shapes that broadcast, where x has fewer axes than y.
    input: mindspore.ops.copysign([5, -5], [[3, 4]]) in float32
    actual: "ValueError: For 'Select', condition.shape and input.shape need to broadcast."
    expected: "[[5, 5]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*+*/dtype
    summary: The result has the dtype of x, where other operators promote.
    input: mindspore.ops.copysign([1] in float16, [-1] in float32)
    actual: "float16"
    expected: "float32"
