summary: Python floats are rounded to float32, also beside float64 and complex128 tensors, so results are good to about seven digits.
versions: [3.3.1]
operators:
  - op: addmm
    findings: "*/float64/value"
    detail: alpha and beta are rounded to float32.
    input: paddle.addmm([[1]], [[0]], [[0]], beta=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: baddbmm
    findings: "*/float64/value"
    detail: alpha and beta are rounded to float32.
    input: paddle.baddbmm([[[1]]], [[[0]]], [[[0]]], beta=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: batch_norm
    findings: [output/float64/value, grad/float64/value]
    detail: epsilon is rounded to float32 for float64 input.
    input: batch_norm([[1]], [0], [0]) in float64
    actual: "316.2277700111307"
    expected: "316.2277660168379"
  - op: cauchy_
    findings: distribution/float64/law
    detail: The parameters are rounded to float32, also for float64.
    input: x.cauchy_(loc=1e300, scale=1.0) in float64
    actual: "inf"
    expected: "1e300"
  - op: celu
    findings: "*/float64/value"
    detail: alpha is rounded to float32, so a float64 result is good to about seven digits only.
    input: celu(x=[-50], alpha=0.3) in float64
    actual: "[-0.30000001192092896]"
    expected: "[-0.3]"
  - op: cross_entropy
    findings: "output/float64/value"
    when: small-error
    detail: >-
      With soft labels, label_smoothing is rounded to float32, so a float64 result is good to about seven digits only.
    input: cross_entropy([[0, 1]], [[1, 0]], soft_label=True, label_smoothing=0.1) in float64
    actual: "1.2632616574194784"
    expected: "1.2632616875182228"
  - op: cumulative_trapezoid
    findings: "*/float64/value"
    detail: dx is rounded to float32.
    input: paddle.cumulative_trapezoid([1, 1], dx=0.1) in float64
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
  - op: elu
    findings: "*/float64/value"
    detail: alpha is rounded to float32, so a float64 result is good to about seven digits only.
    input: elu(x=[-50], alpha=0.3) in float64
    actual: "[-0.30000001192092896]"
    expected: "[-0.3]"
  - op: exponential_
    findings: distribution/float64/law
    detail: The parameters are rounded to float32, also for float64.
    input: x.exponential_(1e-100) in float64
    actual: "inf"
    expected: draws with a mean of 1e100
  - op: hardshrink
    findings: grad/float64/value
    detail: The threshold is rounded to float32, so float64 input between the two values takes the wrong branch.
    input: the gradient of hardshrink(x=[1.29999999], lambd=1.3) in float64
    actual: "[1.0]"
    expected: "[0.0]"
  - op: hardsigmoid
    findings: "*/float64/value"
    detail: >-
      The slope, 0.1666667 by the docstring, is rounded to float32, so a float64 result is good to about seven digits
      only.
    input: hardsigmoid(x=[1.5]) in float64
    actual: "[0.7500000521540642]"
    expected: "[0.75]"
  - op: hardtanh
    findings: "*/float64/value"
    detail: The bounds are rounded to float32, so a float64 result can lie outside them.
    input: hardtanh(x=[3], max_val=2.7) in float64
    actual: "[2.700000047683716]"
    expected: "[2.7]"
  - op: huber_loss
    findings: "*/float64/value"
    detail: delta is rounded to float32, so a float64 result is good to about seven digits only.
    input: the gradient of huber_loss(x=[1], target=[0], delta=0.3) in float64
    actual: "[0.30000001192092896] and [-0.30000001192092896]"
    expected: "[0.3] and [-0.3]"
  - op: instance_norm
    findings: [output/float64/value, grad/float64/value]
    detail: eps is rounded to float32 for float64 input.
    input: instance_norm([[[-2**-10, 2**-10]]]) in float64; the last element
    actual: "0.2950666570457541"
    expected: "0.2950666536432379"
  - op: layer_norm
    findings: [output/float64/value, grad/float64/value]
    detail: epsilon is rounded to float32 for float64 input.
    input: layer_norm([[-2**-10, 2**-10]], [2]) in float64; the last element
    actual: "0.2950666570457541"
    expected: "0.2950666536432379"
  - op: local_response_norm
    findings: output/float64/value
    input: >-
      paddle.nn.functional.local_response_norm(x, 2, beta=0.675, k=0.9) at x = [[[[-0.09, -0.7], [-3.0, -2.0]]]] in
      float64
    actual: "-3.220038198370915"
    expected: "-3.220038194345751"
  - op: multi_margin_loss
    findings: output/float64/value
    detail: >-
      The label's own term is added and then taken off as margin ** p / C in float32, so a float64 loss errs by about
      1e-8 and may be negative.
    input: multi_margin_loss(x=[[9, 0, 0]], labels=[0]) in float64
    actual: "-9.934107481068821e-09"
    expected: "0.0"
  - op: normal
    findings: distribution/float64/law
    detail: The parameters are rounded to float32, also for float64.
    input: x.normal_(1.5, 1e100) in float64
    actual: infinities
    expected: draws with a standard deviation of 1e100
  - op: pow
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    when: scalar
    input: paddle.pow(x, 0.1) at x = 3.0 in float64
    actual: "1.1161231758610648"
    expected: "1.1161231740339044"
  - op: renorm
    findings: [output/float64/value, grad/float64/value]
    input: paddle.renorm(x, 2.0, -1, 5.175), in case renorm/float64/ordinary/3x4x5/p=2+axis=-1+maxnorm=5.175
    actual: "0.499912852200663"
    expected: "0.49991283377538637"
  - op: selu
    findings: "*/float64/value"
    detail: Each constant is rounded to float32, so a float64 result is good to about seven digits only.
    input: selu(x=[1]) in float64
    actual: "[1.0507010221481323]"
    expected: "[1.0507009873554805]"
  - op: smooth_l1_loss
    findings: "*/float64/value"
    detail: beta is rounded to float32, so a float64 result is good to about seven digits only.
    input: smooth_l1_loss(x=[1], target=[0], beta=0.3, reduction=none) in float64
    actual: "[0.8500000278155007]"
    expected: "[0.85]"
  - op: softshrink
    findings: output/float64/value
    detail: The threshold is rounded to float32, so a float64 result is good to about seven digits only.
    input: softshrink(x=[1.5], lambd=1.3) in float64
    actual: "[0.20000004768371582]"
    expected: "[0.19999999999999996]"
  - op: threshold
    findings: "*/float64/value"
    detail: The threshold and the value are rounded to float32, also for float64 input.
    input: threshold(x=[-1, -0.30000001], threshold=-0.3, value=0.1) in float64
    actual: "[0.10000000149011612, -0.30000001]"
    expected: "[0.1, 0.1]"
  - op: trapezoid
    findings: "*/float64/value"
    detail: dx is rounded to float32.
    input: paddle.trapezoid([1, 1], dx=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: uniform_
    findings: [distribution/float64/law, output/float64/exception]
    detail: The parameters are rounded to float32, also for float64.
    input: x.uniform_(1.0, 1 + 1e-10) in float64
    actual: "ValueError: (InvalidArgument) The uniform_random's min must less then max."
    expected: draws between the bounds
  - op: where
    findings: output/float64/value
    when: scalar
    input: paddle.where([False], [1], 0.1) in float64
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
  - op: where
    findings: output/complex128/value
    when: scalar
    input: "paddle.where(condition, x, 0.1) with condition = False (bool), x = [[1.7218881163843909+2.461145901602393j]] (complex128)"
    actual: "0.10000000149011612+0.0j"
    expected: "0.1+0.0j"
  - op: adamw
    findings: output/float64/value
    detail: The weight decay is rounded to float32.
    input: a step of adamw_ on [1] in float64, with a zero gradient, a rate of 1 and a weight decay of 0.1
    actual: "0.8999999985098839"
    expected: "0.9"
  - op: sgd
    findings: output/float64/value
    when: momentum
    detail: The momentum is rounded to float32.
    input: the buffer [1] in float64 after momentum_ with a zero gradient and a momentum of 0.9
    actual: "0.8999999761581421"
    expected: "0.9"
