op: logit
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: A subnormal x is taken as the least normal number, though no eps is given.
    input: paddle.logit(x) at x = 1e-42 in float32, the first of 67 copies
    actual: "-87.33655"
    expected: "-96.708046"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float*/crash, grad2/float*/crash]
    summary: The gradient corrupts memory, so that a later call kills the process.
    input: gradient of mindspore.ops.logit(x) at 67 copies of 0.25 in float32, taken 30 times
    actual: SIGSEGV
    expected: "5.3333335 each time"
