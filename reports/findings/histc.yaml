op: histc
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: NaN is counted in the first bin.
    input: mindspore.ops.histc([nan, 1], bins=2, min=-2.5, max=3.0) in float32
    actual: "[1, 1]"
    expected: "[0, 1]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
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
  - framework: torch
    versions: [2.13.0]
    findings: [output/*float16/value, output/*float16/property]
    summary: Half types count in their own dtype, so a count stops at 2,048 in float16 and at 256 in bfloat16.
    input: "torch.histc(x, bins=1, min=0.0, max=2.7) with 3,000 elements between 0.5 and 1.5, in float16"
    actual: "[2048]"
    expected: "[3000]"
    link: "https://github.com/pytorch/pytorch/issues/174668"
