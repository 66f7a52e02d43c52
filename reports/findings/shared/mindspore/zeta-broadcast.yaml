summary: Some shapes that broadcast are refused, since the operand with fewer elements is expanded to the other.
versions: [2.10.0]
operators:
  - op: zeta
    findings: output/float*/exception
    input: mindspore.ops.zeta(s, q) for shapes (2, 0) and (1,) in float32
    actual: "ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the number of proposed_shape"
    expected: an empty tensor of shape (2, 0)
  - op: zeta
    findings: [output/int32/exception, output/int64/exception]
    detail: Integers of different ranks are not broadcast when one tensor is empty.
    input: "mindspore.ops.zeta(s, q) with s = [] of shape [1, 0] (int32), q = [8] (int32)"
    actual: "ValueError: For primitive [BroadcastTo]: input's rank should be less equal to the number of proposed_shape, but got 2 and 1"
    expected: "an empty tensor"
