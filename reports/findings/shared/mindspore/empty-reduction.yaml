summary: A reduction over no elements returns memory that was never set.
versions: [2.10.0]
operators:
  - op: add
    findings: [grad/float32/value, grad/float64/value, grad/complex*/value]
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.add(x, y), x of shape [2, 0], y = [-5.186906], in float32
    actual: "1.2900032e+30"
    expected: "0"
  - op: addcdiv
    findings: grad/float32/value
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.addcdiv(x, y, x, value=-0.3), x of shape [2, 0], y = [-5.0421653], in float32
    actual: "1.0"
    expected: "0"
  - op: any
    findings: output/bool/value
    when: empty
    detail: The result over no elements can be true.
    input: mindspore.ops.any(x, -1) with x of shape [2, 0] in bool
    actual: "[True, True]"
    expected: "[False, False]"
  - op: atan2
    findings: grad/float*/value
    when: empty
    detail: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.atan2(y, x), y of shape (2, 0) and x = [-5.1210346] in float32
    actual: "0.27214983"
    expected: "0.0"
  - op: binary_cross_entropy
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "1.0, among others"
    expected: "nan"
  - op: broadcast_to
    findings: grad/*/value
    detail: Where the result is empty, the gradient is uninitialised memory.
    input: the gradient of mindspore.ops.broadcast_to(x, (2, 3, 0)) with x of shape [3, 1]
    actual: values that vary between runs, such as 8.133443e+11
    expected: zeros
  - op: cosine_embedding_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - op: divide
    findings: [grad/float32/value, grad/float64/value]
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.div(x, y), x of shape [2, 0], y = [1.825775], in float32
    actual: "-0.34618866"
    expected: "0"
  - op: fmod
    findings: [grad/float32/value, grad/float64/value, grad/float*/nan]
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.fmod(x, y), x of shape [2, 0], y = [-2.9488223], in float32
    actual: "4.0556483"
    expected: "0"
  - op: gammainc
    findings: grad/float*/value
    when: empty
    detail: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.igamma(a, x), a of shape (2, 0) and x of shape (1,) in float32
    actual: "1.0"
    expected: "0.0"
  - op: gammaincc
    findings: grad/float*/value
    when: empty
    detail: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.igammac(a, x), a of shape (2, 0) and x of shape (1,) in float32
    actual: "-1.0"
    expected: "0.0"
  - op: huber_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - op: l1_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - op: lerp
    findings: grad/float32/value
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.lerp(x, y, x), x of shape [2, 0], y = [-0.6945065], in float32
    actual: "0.37332636"
    expected: "0"
  - op: logsumexp
    findings: output/float*/overflow
    when: empty
    input: mindspore.ops.logsumexp(x, -1) with x of shape [2, 0] in float64
    actual: "[-744.4400719213812, -inf]"
    expected: "[-inf, -inf]"
  - op: margin_ranking_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - op: mean
    findings: output/float*/nan
    when: empty
    input: mindspore.ops.mean(x) with x of shape [2, 0] in float32
    actual: "inf"
    expected: "nan"
  - op: meshgrid
    findings: grad/*/value
    when: empty
    detail: Where one vector is empty, the gradients by the others are uninitialised memory.
    input: the gradient of mindspore.ops.meshgrid on vectors of lengths 0, 1 and 2
    actual: values that vary between runs, such as 7.748377e+11
    expected: zeros
  - op: mse_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - op: multi_margin_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 3], reduction="mean"
    actual: "inf, among others"
    expected: "nan"
  - op: multilabel_soft_margin_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 19], reduction="sum"
    actual: "1.0, among others"
    expected: "0.0"
  - op: multiply
    findings: [grad/float32/value, grad/float64/value]
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.mul(x, y), x of shape [2, 0], y = [-5.077969], in float32
    actual: "1.9825246"
    expected: "0"
  - op: nanmean
    findings: output/float*/nan
    when: empty
    input: mindspore.ops.nanmean(x, -1) with x of shape [2, 0] in float64
    actual: "2.441096269000391e+288 in one element"
    expected: "[nan, nan]"
  - op: nansum
    findings: output/float*/value
    when: empty
    input: mindspore.ops.nansum(x, -1) with x of shape [2, 0] in float64
    actual: "0.0006107097710363404 in one element"
    expected: "[0, 0]"
  - op: poisson_nll_loss
    findings: ["output/float32/nan", "output/float32/value"]
    when: empty
    detail: Reducing an empty batch returns whatever the memory held.
    input: float32 input of shape [0, 19], reduction="sum"
    actual: "1.0, among others"
    expected: "0.0"
  - op: prod
    findings: output/*/value
    when: empty
    input: mindspore.ops.prod(x, -1) with x of shape [2, 0] in float32
    actual: "[1.0, inf]"
    expected: "[1, 1]"
  - op: remainder
    findings: [grad/float32/value, grad/float64/value]
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.remainder(x, y), x of shape [2, 0], y = [-2.492561], in float32
    actual: "-5.246056"
    expected: "0"
  - op: std
    findings: output/float32/nan
    when: empty
    input: mindspore.ops.std(x, ddof=1) with x of shape [2, 0] in float32
    actual: "0.0"
    expected: "nan"
  - op: subtract
    findings: [grad/float32/value, grad/float64/value, grad/complex*/value]
    when: empty
    detail: An operand that is broadcast to an empty result gets an arbitrary gradient, which changes from run to run.
    input: the gradient by y of mindspore.ops.sub(x, y), x of shape [2, 0], y = [-1.9084145], in float32
    actual: "1.7148685"
    expected: "0"
  - op: sum
    findings: output/*/value
    when: empty
    input: mindspore.ops.sum(x, -1) with x of shape [2, 0] in int64
    actual: "[94550985150112, 0]"
    expected: "[0, 0]"
  - op: tile
    findings: grad/*/value
    detail: Where a repetition is 0, the gradient is uninitialised memory.
    input: the gradient of mindspore.ops.tile(x, (0, 2)) with x of shape [3, 4, 5]
    actual: values that vary between runs, such as 2.902543
    expected: zeros
  - op: tile
    findings: "grad/*/crash"
    detail: Where a repetition is 0, the gradient of a large input crashes.
    input: the gradient of mindspore.ops.tile(x, (0, 2)) with x of shape [129, 255]
    actual: "SIGSEGV"
    expected: "zeros"
  - op: trapezoid
    findings: output/float32/value
    detail: With a single point, the result is memory that was never set.
    input: mindspore.ops.trapz([7], [2]) in float32
    actual: "4.4971288e-10"
    expected: "0"
  - op: vecdot
    findings: "output/float*/value"
    when: empty
    detail: A product over an empty axis is uninitialised memory, not zero.
    input: mindspore.ops.vecdot on two float32 tensors of shape [2, 3, 0]
    actual: "1.0 in one element"
    expected: "0"
  - op: vector_norm
    findings: [output/*/value, output/complex*/exception]
    when: empty
    detail: A norm of no elements is memory that was never set; complex input may raise.
    input: mindspore.ops.vector_norm(x, 2, -1) with x of shape [2, 0] in float64
    actual: "[0.08838835810271188, 0.08838835810271188]"
    expected: "[0, 0]"
  - op: conv_transpose2d
    findings: grad/float32/value
    when: empty
    detail: The bias is added to an empty result, and gets an arbitrary gradient.
    input: the gradient by a bias that is added to the result of Conv2DTranspose, on x of shape [0, 3, 4, 5] in float32
    actual: "1.3212259e-29, among others"
    expected: "0"
