summary: float64 input is computed in float32, with its precision and its range.
versions: [2.10.0]
operators:
  - op: avg_pool2d
    findings: [output/float64/value, grad/float64/value]
    when: small-error
    detail: The float64 result is only as accurate as float32.
    input: avg_pool1d([[[1, 0, 0]]], 3) in float64
    actual: "0.3333333432674408"
    expected: "0.3333333333333333"
  - op: celu
    findings: ["*/float64/value", "output/float64/overflow"]
    detail: float64 input is computed in float32, and overflows beyond its range.
    input: celu(x=[-1, 1e100]) in float64
    actual: "[-0.6321205496788025, inf]"
    expected: "[-0.6321205588285577, 1e+100]"
  - op: cov
    findings: [output/float64/value, grad/float64/value, jvp/float64/value]
    detail: The divisor is rounded to float32.
    input: mindspore.ops.cov([1, 2, 4], aweights=[0.1, 1, 1]) in float64
    actual: "2.08333324020108"
    expected: "2.083333333333333"
  - op: ctc_loss
    findings: output/float64/value
    detail: The mean is taken in float32, also for float64 input.
    input: >-
      ctc_loss(log_probs=[[[-0.6931471805599453, -0.6931471805599453]]], targets=[[1]], input_lengths=[1],
      target_lengths=[1]) in float64
    actual: "0.6931471824645996"
    expected: "0.6931471805599453"
  - op: fftfreq
    findings: "output/float64/value"
    detail: The float64 result has the accuracy of float32.
    input: mindspore.ops.fftfreq(7, d=0.5, dtype=float64)[1]
    actual: "0.2857142984867096"
    expected: "0.2857142857142857"
  - op: gammainc
    findings: output/float64/value
    detail: The float64 result has the accuracy of float32.
    input: mindspore.ops.igamma(a, x) at a = 5.5, x = 5.5 in float64
    actual: "0.55673662345475"
    expected: "0.5567367215735347"
  - op: gammaincc
    findings: output/float64/value
    detail: The float64 result has the accuracy of float32.
    input: mindspore.ops.igammac(a, x) at a = 5.5, x = 5.5 in float64
    actual: "0.44326320030613936"
    expected: "0.4432632784264653"
  - op: grid_sample
    findings: [output/float64/value, output/float64/overflow]
    detail: The float64 result is only as accurate as float32.
    input: grid_sample([[[[0, 1]]]], [[[[0.1, 0]]]], align_corners=True) in float64
    actual: "0.550000011920929"
    expected: "0.55"
  - op: interpolate
    findings: [output/float64/value, grad/float64/value]
    when: small-error
    detail: The weights are computed in float32 for float64 input.
    input: interpolate([[[[0, 1]]]], (1, 5), mode='bilinear') in float64; the second element
    actual: "0.10000002384185791"
    expected: "0.1"
  - op: layer_norm
    findings: [output/float64/value, grad/float64/value]
    detail: The float64 result and gradient are only as accurate as float32.
    input: LayerNorm(1, 1, 1e-5)([[-2**-10, 2**-10]], [1, 1], [0, 0]) in float64; the last element
    actual: "0.2950666518088793"
    expected: "0.2950666536432379"
  - op: log_softmax
    findings: ["*/float64/value", "*/float64/overflow", "grad/float64/nan"]
    detail: float64 input is computed in float32, and overflows beyond its range.
    input: log_softmax(x=[[0, 1], [0, -1e100]], axis=-1) in float64
    actual: "[[-1.3132598400115967, -0.3132598102092743], [0.0, -inf]]"
    expected: "[[-1.3132616875182228, -0.3132616875182228], [0.0, -1e+100]]"
  - op: lp_pool2d
    findings: [output/float64/value, output/float64/overflow]
    input: lp_pool2d([[[[1, 0.1, 1e100, 0]]]], 2, (1, 2)) in float64
    actual: "[1.0049875573673819, inf]"
    expected: "[1.004987562112089, 1e100]"
  - op: matrix_power
    findings: ["*/float64/value", output/float64/nan]
    detail: float64, which the docstring says is refused, is accepted and computed in float32.
    input: mindspore.ops.matrix_power([[[0.1, 0], [0, 1]]], 1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: max_pool2d
    findings: ["output/float64/value", "grad/float64/value", "grad/float64/ties"]
    detail: The primitive MaxPool has the range of float32 for float64 input, and its gradient the precision.
    input: mindspore.ops.MaxPool(1, 1)([[[[-1e100]]]]) in float64, and its gradient for a cotangent of 0.1
    actual: "-3.4028234663852886e+38, and 0.10000000149011612"
    expected: "-1e+100, and 0.1"
  - op: mish
    findings: output/float64/value
    detail: The float64 result has an absolute error near 1e-7, as if computed in float32.
    input: mish(x=[-7.5, 4]) in float64
    actual: "[-0.0041473363526165485, 3.997412919998169]"
    expected: "[-0.0041469856425822285, 3.9974128069762385]"
  - op: rfftfreq
    findings: "output/float64/value"
    detail: The float64 result has the accuracy of float32.
    input: mindspore.ops.rfftfreq(7, d=0.5, dtype=float64)[1]
    actual: "0.2857142984867096"
    expected: "0.2857142857142857"
  - op: softplus
    findings: "*/float64/value"
    detail: float64 input is computed in float32.
    input: softplus(x=[0, -7]) in float64
    actual: "[0.6931471824645996, 0.0009114648564718664]"
    expected: "[0.6931471805599453, 0.0009114664537742447]"
  - op: std
    findings: [output/float64/value, grad/float64/value, jvp/float64/value, output/float64/nan, grad/float64/nan, grad/float64/overflow]
    input: mindspore.ops.std([1, 2, 4]) in float64
    actual: "1.2472190856933594"
    expected: "1.247219128924647"
  - op: var
    findings: [output/float64/value, grad/float64/value, jvp/float64/value, output/float64/nan]
    input: mindspore.ops.var([1, 2, 4]), and of [1e8, 1e8 + 1], in float64
    actual: "1.5555554477177793 and 0"
    expected: "1.5555555555555556 and 0.25"
  - op: corrcoef
    findings: [output/float64/value, grad/float64/value]
    input: mindspore.numpy.corrcoef([[1, 2, 4], [1, 3, 2]], dtype=float64)[0, 1]
    actual: "0.32732683420181274"
    expected: "0.32732683535398854"
  - op: corrcoef
    findings: "jvp/float64/value"
    input: "the case corrcoef/float64/ordinary/3x6"
    actual: "-4.47e-08 on the diagonal"
    expected: "0"
  - op: cdist
    findings: "*/float64/value"
    input: mindspore.mint.cdist([[0, 0]], [[1, 1]]) in float64
    actual: "1.4142135381698608"
    expected: "1.4142135623730951"
