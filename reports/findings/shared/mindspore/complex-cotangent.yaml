summary: The gradient conjugates a complex cotangent, which it should not.
versions: [2.10.0]
operators:
  - op: divide
    findings: grad/complex*/value
    detail: The gradient of complex input conjugates the cotangent too, so it is right for a real cotangent only.
    input: case divide/complex64/grid/131+131, by x at x = 1-1j, y = -2-0.5j
    actual: "0.40008393-0.5935749j"
    expected: "0.07368587+0.71201736j"
  - op: log
    findings: jvp/complex*/value
    detail: The JVP conjugates a complex tangent, which it should not.
    input: JVP of mindspore.ops.log(x) at x = 0.5+1j in complex64, along -0.5788+1.4379j
    actual: "-1.3818525-0.11212673j"
    expected: "0.91881293+1.038206j"
  - op: log10
    findings: [grad/complex*/value, jvp/complex*/value]
    input: gradient of mindspore.ops.log10(x) at x = 0.5+1j in complex128, with cotangent 1j
    actual: "0.3474355855226014-0.1737177927613007j"
    expected: "-0.34743558552260145+0.17371779276130073j"
  - op: log2
    findings: [grad/complex*/value, jvp/complex*/value]
    input: gradient of mindspore.ops.log2(x) at x = 0.5+1j in complex128, with cotangent 1j
    actual: "1.1541560327111706-0.5770780163555853j"
    expected: "-1.1541560327111706+0.5770780163555853j"
  - op: logsigmoid
    findings: jvp/complex*/value
    detail: The complex forward derivative conjugates the tangent.
    input: mindspore.jvp of mindspore.ops.logsigmoid at [0.5+1j] along [1j], in complex64
    actual: "[-0.25225034-0.34378964j]"
    expected: "[0.25225034+0.34378967j]"
  - op: sinc
    findings: grad/complex*/value
    input: gradient of mindspore.ops.sinc(x) at x = 0.5+0j in complex128, with cotangent 1j
    actual: "1.2732395447351625j"
    expected: "-1.2732395447351628j"
