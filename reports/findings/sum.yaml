op: sum
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/value
    summary: A reduction over no elements returns memory that was never set.
    input: mindspore.ops.sum(x, -1) with x of shape [2, 0] in int64
    actual: "[94550985150112, 0]"
    expected: "[0, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/int64/value
    summary: int64 is summed in float64.
    input: mindspore.ops.sum([9007199254740993, 2]) in int64
    actual: "9007199254740994"
    expected: "9007199254740995"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/bool/dtype, output/int32/dtype, output/int64/dtype, output/float32/dtype, output/float64/dtype]
    summary: For an empty tensor, dtype= is ignored.
    input: "paddle.sum(x, axis=-1, keepdim=False, dtype=float32) with x = [] of shape [2, 0] (int32)"
    actual: "dtype int32"
    expected: "dtype float32"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: With dtype=bfloat16, a sum along the first axis is accumulated in bfloat16, and stalls.
    input: "paddle.sum(x, axis=0, keepdim=True, dtype=bfloat16) with x = [1.2356527, 1.2972263, 1.4422017, 0.7741522, 1.4892715, 1.2950045, ...] of shape [3000] (float32)"
    actual: "2048.0"
    expected: "3008.0"
