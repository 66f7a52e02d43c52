op: histc
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    when: "nan"
    summary: NaN is counted in the first bin.
    input: mindspore.ops.histc([nan, 1], bins=2, min=-2.5, max=3.0) in float32
    actual: "[1, 1]"
    expected: "[0, 1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    when: empty
    summary: For an empty tensor the counts are memory that was never set.
    input: mindspore.ops.histc([], bins=5, min=-2.5, max=3.0) in float32
    actual: "[1059760832, 0, 0, 0, 0]"
    expected: "[0, 0, 0, 0, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float16/dtype
    summary: float16 gives float32.
    input: "mindspore.ops.histc(x, bins=4) with x = [1.0, 2.0, 2.0, 4.0, 5.0] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
  - framework: jax
    versions: [0.10.2]
    findings: ["output/*float16/value", "output/*float16/property"]
    summary: "The counts are summed in the input's half type, so they stall."
    input: "jax.numpy.histogram of 300 ones in bfloat16, in one bin"
    actual: "[256]"
    expected: "[300]"
