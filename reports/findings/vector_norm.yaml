op: vector_norm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float64/value, grad/float64/value, output/complex128/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: paddle.linalg.vector_norm([3, 4, 5], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/float*/value, grad/complex*/value]
    summary: The gradient divides by the norm plus 1e-12, which shows in float64 and grows as the norm shrinks.
    input: the gradient of paddle.linalg.vector_norm(x) at [3e-9, 4e-9] in float64
    actual: "[0.5998800239956803, 0.7998400319942404]"
    expected: "[0.6, 0.8]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/nan
    summary: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: paddle.linalg.vector_norm(16 rows of [inf, 1], 2, -1) in float32, in prim mode
    actual: "nan"
    expected: "inf"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/float*/value
    summary: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.vector_norm(x) at [3, 4] in float32
    actual: "[0.2, 0]"
    expected: "[0.128, -0.096]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, output/complex*/exception]
    summary: A norm of no elements is memory that was never set; complex input may raise.
    input: mindspore.ops.vector_norm(x, 2, -1) with x of shape [2, 0] in float64
    actual: "[0.08838835810271188, 0.08838835810271188]"
    expected: "[0, 0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/float64/value, output/complex128/value, grad/float64/value]
    summary: The exponent 1 / p is rounded to float32, so a float64 result is good to about seven digits.
    input: mindspore.ops.vector_norm([3, 4, 5], 3) in float64
    actual: "6.000000320391568"
    expected: "6"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/shape
    summary: For an infinite order and several axes, the wrong axes are reduced.
    input: mindspore.ops.vector_norm(x, inf, (0, 2)) with x of shape [2, 3, 2, 4]
    actual: shape [4]
    expected: shape [3, 4]
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: For p = inf a NaN is dropped.
    input: >-
      mindspore.ops.vector_norm(x, ord=inf, axis=None, keepdims=False), in case
      vector_norm/float32/nan/3x4x5/p=inf+axis=none+keepdims=false
    actual: "2.9283662"
    expected: "nan"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float*/ties
    summary: For p = inf, each tied element gets the whole gradient.
    input: >-
      the gradient of paddle.linalg.vector_norm(x, p=inf, axis=None, keepdim=False), in case
      vector_norm/float32/ties/3x4x5/p=inf+axis=none+keepdims=false
    actual: "16.4595836"
    expected: "0.783789694"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/float16/overflow", "grad/float16/value"]
    summary: In float16 the squares are summed into float16, so a long vector has an infinite norm and no gradient.
    input: mindspore.ops.vector_norm of 70,000 elements that are 1 and -1 in turn, in float16
    actual: "inf, and a gradient of 0"
    expected: "264.5"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: With dtype=float64, the exponent 1 / p is still rounded to float32.
    input: "paddle.linalg.vector_norm(x, p=3, axis=-1, keepdim=True, dtype=float64) with x = [-2.0] (float32)"
    actual: "2.000000041314792"
    expected: "2.0"
