op: group_norm
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/float32/value, grad/float32/value]
    summary: For channels_last input the variance cancels when the mean is large.
    needs: channels_last
    input: group_norm(x, 1) with x = 3000 + arange(8) / 4 as a channels_last 1x2x2x2; the first element
    actual: "-276.67944"
    expected: "-1.527502"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, grad/*/value]
    when: [offset, constant, wide, extreme]
    summary: The variance cancels when the mean is large.
    input: group_norm([[[1e8, 1e8 + 0.5, 1e8 + 1, 1e8 + 1.5]]], 1) in float64; the first element
    actual: "-237.17082451262843"
    expected: "-1.3416193207624663"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    when: "*+none+*"
    summary: Without a weight, the gradient leaves out the term for the mean.
    input: gradient of the first element of group_norm([[[1, 2], [4, 8]]], 1)
    actual: "[0.27489, -0.06244, 0.00892, 0.15163]"
    expected: "[0.18164, -0.15569, -0.08433, 0.05838]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    summary: The gradient is wrong in a channel whose weight is zero.
    input: gradient of the first element of group_norm([[[1, 2], [4, 8]]], 1, weight=[1, 0], bias=[0, 0])
    actual: "[0.18164, -0.15569, -0.09325, -0.09325]"
    expected: "[0.18164, -0.15569, -0.08433, 0.05838]"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/bfloat16/dtype, grad/bfloat16/dtype]
    summary: With float32 weights, an empty bfloat16 batch gives float32.
    needs: empty
    input: "paddle.nn.functional.group_norm(x, 2, weight=weight, bias=bias) with weight = [3.0, -2.0] (float32), bias = [-0.5, 2.0] (float32), x = [] of shape [0, 2, 2, 2] (bfloat16)"
    actual: "dtype float32"
    expected: "dtype bfloat16"
