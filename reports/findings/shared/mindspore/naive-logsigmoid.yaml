summary: It is computed as log(sigmoid(x)), so where the sigmoid underflows the result is -inf and the derivatives are lost.
versions: [2.10.0]
operators:
  - op: logsigmoid
    findings: ["output/*/overflow", "grad/*/nan", "jvp/*/nan", "grad2/*/overflow", "grad/complex*/value"]
    input: logsigmoid(x=[-200]) in float32
    actual: "[-inf]"
    expected: "[-200.0]"
  - op: logsigmoid
    findings: output/float*/value
    detail: The result is wrong where exp(x) has just left the normal range.
    input: mindspore.ops.logsigmoid([-88.22284]) in float32
    actual: "-87.68454"
    expected: "-88.22284"
