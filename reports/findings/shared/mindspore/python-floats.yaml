summary: Python floats are rounded to float32, also beside float64 and complex128 tensors, so results are good to about seven digits.
versions: [2.10.0]
operators:
  - op: add
    findings: [output/float64/value, output/complex128/value, grad/float64/value]
    when: [scalar, alpha=*]
    input: mindspore.ops.add([0], 0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: addcdiv
    findings: output/float64/value
    detail: The factor is rounded to float32, though the tensors are float64.
    input: mindspore.ops.addcdiv([0], [1], [1], value=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: addcmul
    findings: output/float64/value
    input: mindspore.ops.addcmul(x, y, z, value=0.1) at x = 2.0, y = -4.0, z = 5.0 in float64
    actual: "-2.9802322387695312e-08"
    expected: "-1.1102230246251565e-16"
  - op: addmm
    findings: ["*/float64/value", "*/complex128/value"]
    detail: alpha and beta are rounded to float32.
    input: mindspore.ops.addmm([[1]], [[0]], [[0]], beta=0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: addmv
    findings: "*/float64/value"
    detail: alpha and beta are rounded to float32.
    input: the gradient by input with beta=-0.3, in float64
    actual: "0.22908429739718594"
    expected: "0.2290842882941942"
  - op: arange
    findings: output/float64/property
    detail: A float64 range has float32 precision.
    input: mindspore.ops.arange(0.1, 1, 2, dtype=float64)
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
  - op: baddbmm
    findings: "*/float64/value"
    detail: alpha and beta are rounded to float32.
    input: the gradient by input with beta=-0.3, in float64
    actual: "0.44382829020341263"
    expected: "0.4438282725672616"
  - op: clip
    findings: output/float64/value
    detail: The bounds are rounded to float32, though the tensor is float64.
    input: mindspore.ops.clamp([2], 1, 1.7) in float64
    actual: "1.7000000476837158"
    expected: "1.7"
  - op: cross_entropy
    findings: "*/float64/value"
    detail: label_smoothing is rounded to float32, so a float64 result is good to about seven digits only.
    input: cross_entropy(x=[[0, 1]], labels=[0], weight=[1, 1], label_smoothing=0.1) in float64
    actual: "1.2632616574194786"
    expected: "1.2632616875182228"
  - op: deg2rad
    findings: [output/float64/value, grad/float64/value, jvp/float64/value]
    detail: Pi is rounded to float32, though the tensor is float64.
    input: mindspore.ops.deg2rad([180]) in float64
    actual: "3.1415927410125732"
    expected: "3.141592653589793"
  - op: divide
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    when: scalar
    input: mindspore.ops.div([1], 0.1) in float64
    actual: "9.99999985098839"
    expected: "10"
  - op: gaussian_nll_loss
    findings: "*/float64/value"
    detail: eps and the constant log(2 pi) / 2 are rounded to float32, also for float64 input.
    input: gaussian_nll_loss(x=[[0]], target=[[0]], var=[[1]], full=true) in float64
    actual: "0.9189385175704956"
    expected: "0.9189385332046728"
  - op: group_norm
    findings: [output/float64/value, grad/float64/value]
    detail: eps is rounded to float32 for float64 input.
    input: group_norm([[[-2**-10, 2**-10]]], 1) in float64; the last element
    actual: "0.2950666570457541"
    expected: "0.2950666536432379"
  - op: hardtanh
    findings: "*/float64/value"
    detail: The bounds are rounded to float32, so a float64 result can lie outside them.
    input: hardtanh(x=[3], max_val=2.7) in float64
    actual: "[2.700000047683716]"
    expected: "[2.7]"
  - op: leaky_relu
    findings: "*/float64/value"
    detail: The slope is rounded to float32, so a float64 result is good to about seven digits only.
    input: leaky_relu(x=[-1], negative_slope=0.1) in float64
    actual: "[-0.10000000149011612]"
    expected: "[-0.1]"
  - op: logit
    findings: output/float64/value
    input: mindspore.ops.logit(x, eps=0.1125) at x = 0.9 in float64
    actual: "2.065455329554058"
    expected: "2.065455299705096"
  - op: masked_fill
    findings: output/float64/value
    detail: With a Python float, all of a float64 tensor is rounded to float32.
    input: mindspore.ops.masked_fill([0.3, 0.3], [True, False], 0.1) in float64
    actual: "[0.10000000149011612, 0.30000001192092896]"
    expected: "[0.1, 0.3]"
  - op: multiply
    findings: [output/float64/value, output/complex128/value, grad/float64/value]
    when: scalar
    input: mindspore.ops.mul([1], 0.1) in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: pdist
    findings: output/float64/value
    input: mindspore.ops.pdist(x, 1.8) at x = [[-2.0, 1.0], [0.01, 3.0]] in float64
    actual: "2.9468250174134534"
    expected: "2.9468249873527883"
  - op: pow
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    when: scalar
    input: mindspore.ops.pow(x, 0.1) at x = 3.0 in float64
    actual: "1.1161231758610648"
    expected: "1.1161231740339044"
  - op: rad2deg
    findings: [output/float64/value, grad/float64/value, jvp/float64/value]
    detail: Pi is rounded to float32, though the tensor is float64.
    input: mindspore.ops.rad2deg([1]) in float64
    actual: "57.29577791868205"
    expected: "57.29577951308232"
  - op: renorm
    findings: output/float64/value
    input: mindspore.ops.renorm(x, 2, -1, 5.175), in case renorm/float64/ordinary/3x4x5/p=2+axis=-1+maxnorm=5.175
    actual: "0.49991285220066295"
    expected: "0.49991283377538637"
  - op: renorm
    findings: output/complex128/value
    input: "the case renorm/complex128/ordinary/2x3x2x4/p=3+axis=1+maxnorm=5.175"
    actual: "-0.8555170639458848-0.4564356285776404j"
    expected: "-0.8555170324141119-0.4564356117548029j"
  - op: selu
    findings: "*/float64/value"
    when: small-error
    detail: Each constant is rounded to float32, so a float64 result is good to about seven digits only.
    input: selu(x=[1]) in float64
    actual: "[1.05070098]"
    expected: "[1.0507009873554805]"
  - op: smooth_l1_loss
    findings: "*/float64/value"
    detail: beta is rounded to float32, so a float64 result is good to about seven digits only.
    input: smooth_l1_loss(x=[1], target=[0], beta=0.3, reduction=none) in float64
    actual: "[0.8499999940395355]"
    expected: "[0.85]"
  - op: subtract
    findings: [output/float64/value, output/complex128/value, grad/float64/value]
    when: [scalar, alpha=*]
    input: mindspore.ops.sub([0], 0.1) in float64
    actual: "-0.10000000149011612"
    expected: "-0.1"
  - op: threshold
    findings: "*/float64/value"
    detail: The threshold is rounded to float32, so float64 input between the two values takes the wrong branch.
    input: threshold(x=[-0.30000001], threshold=-0.3, value=0.0) in float64
    actual: "[-0.30000001]"
    expected: "[0.0]"
  - op: vector_norm
    findings: [output/float32/value, output/float64/value, output/complex128/value, grad/float64/value]
    detail: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: mindspore.ops.vector_norm([3, 4, 5], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - op: where
    findings: output/float64/value
    when: scalar
    input: mindspore.ops.where([False], [1], 0.1) in float64
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
  - op: where
    findings: output/complex128/value
    when: scalar
    input: "mindspore.ops.where(condition, x, 0.1) with condition = False (bool), x = [[1.7218881163843909+2.461145901602393j]] (complex128)"
    actual: "0.10000000149011612+0.0j"
    expected: "0.1+0.0j"
  - op: xlogy
    findings: [output/float64/value, grad/float64/value]
    when: scalar
    input: mindspore.ops.xlogy(x, 0.1) at x = 3.0 in float64
    actual: "-6.907755234278654"
    expected: "-6.907755278982137"
  - op: cauchy_
    findings: "distribution/float64/law"
    when: "far"
    detail: "The draws have the resolution of float32."
    input: "x.cauchy(median=-6442450944.0, sigma=2.5) in float64"
    actual: "99,711 of 100,000 draws at or below the median"
    expected: "half of them"
  - op: exponential_
    findings: "distribution/float64/law"
    when: "far"
    input: "Exponential(7.458340731200207e-155, dtype=float64).sample(...)"
    actual: "inf"
    expected: "numbers of about 1e154"
  - op: gumbel
    findings: ["distribution/float64/law", "output/float64/exception"]
    when: "far"
    input: "Gumbel(1.5, 2.681561585988519e+154, dtype=float64).sample(...)"
    actual: "infinities"
    expected: "numbers of about 1e154"
