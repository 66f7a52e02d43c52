summary: "Inductor's vector loop over 8-bit integers takes in lanes that hold no element."
versions: [2.13.0]
link: https://github.com/pytorch/pytorch/issues/191499
operators:
  - op: min
    findings: "output/*int8/value"
    when: "compile"
    input: "torch.compile(torch.amin) on 59 down to 40 in uint8"
    actual: "0"
    expected: "40"
  - op: argmin
    findings: "output/*int8/value"
    when: "compile"
    input: "torch.compile(torch.argmin) on 59 down to 40 in uint8"
    actual: "0"
    expected: "19"
  - op: program
    findings: "output/*int8/value"
    when: ["compile arange+max", "compile bitwise_invert+max", "compile bitwise_invert+sum"]
    input: "torch.arange(5, 21, dtype=torch.uint8).amax(0)"
    actual: "68"
    expected: "20"
  - op: max
    findings: "output/*int8/value"
    when: "compile"
    input: "the case max/int8/ties+staged/3x4x67/axis=-1+keepdims=false, whose elements are all negative"
    actual: "0"
    expected: "-7"
  - op: argmax
    findings: "output/*int8/value"
    when: "compile"
    input: "the case argmax/int8/ties+staged/3x4x67/axis=-1+keepdims=false, whose elements are all negative"
    actual: "0"
    expected: "1"
