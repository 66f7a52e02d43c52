op: nextafter
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: In float32 the result is x itself.
    input: mindspore.ops.nextafter([1], [2]) in float32
    actual: "1"
    expected: "1.0000001"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: Operands of different shapes are accepted but not broadcast.
    input: case nextafter/float64/ordinary/0d+19, with x = 2.8399232781001835
    actual: "-5.472298149699879"
    expected: "2.839923278100183"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*float16/value"
    when: "compile"
    summary: "Inductor takes the step in float32 and rounds it away, so a half type comes back unchanged."
    input: "torch.compile(torch.nextafter) on 32 copies of 1 and of 2 in bfloat16"
    actual: "1.0"
    expected: "1.0078125"
