op: renorm
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/crash
    summary: An empty tensor crashes the process.
    input: mindspore.ops.renorm(x, 2, -1, 5.75) with x of shape [0, 3]
    actual: SIGFPE
    expected: an empty tensor
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: A Python float is rounded to float32, so a float64 result is good to about seven digits.
    input: mindspore.ops.renorm(x, 2, -1, 5.175), in case renorm/float64/ordinary/3x4x5/p=2+axis=-1+maxnorm=5.175
    actual: "0.49991285220066295"
    expected: "0.49991283377538637"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value]
    summary: A Python float is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.renorm(x, 2.0, -1, 5.175), in case renorm/float64/ordinary/3x4x5/p=2+axis=-1+maxnorm=5.175
    actual: "0.499912852200663"
    expected: "0.49991283377538637"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex128/value
    summary: A Python float is rounded to float32, so a complex128 result is good to about seven digits.
    input: "the case renorm/complex128/ordinary/2x3x2x4/p=3+axis=1+maxnorm=5.175"
    actual: "-0.8555170639458848-0.4564356285776404j"
    expected: "-0.8555170324141119-0.4564356117548029j"
