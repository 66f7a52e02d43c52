summary: The derivatives of float64 input are computed in float32.
versions: [2.10.0]
operators:
  - op: addcdiv
    findings: [grad/float64/value, grad2/float64/value, jvp/float64/value]
    input: the gradient by y of mindspore.ops.addcdiv([0], [y], [3]) at y = 1 in float64
    actual: "0.3333333432674408"
    expected: "0.3333333333333333"
  - op: addcmul
    findings: [grad/float64/value, grad2/float64/value, jvp/float64/value]
    input: the gradient by y of mindspore.ops.addcmul([0], [y], [0.1]) at y = 1 in float64
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: cholesky_solve
    findings: ["grad*/float64/value", "jvp/float64/value"]
    input: the gradient by b of mindspore.ops.cholesky_solve([[1]], [[3]]) in float64
    actual: "0.111111119389534"
    expected: "0.1111111111111111"
  - op: eigh
    findings: ["grad*/float64/value", "jvp/float64/value"]
    when: small-error
    input: the gradient of the larger eigenvalue of [[1, 2], [2, -2]] in float64, element [0, 0]
    actual: "0.800000011920929"
    expected: "0.8"
  - op: eigvalsh
    findings: ["grad*/float64/value", "jvp/float64/value"]
    when: small-error
    input: the gradient of the larger eigenvalue of [[1, 2], [2, -2]] in float64, element [0, 0]
    actual: "0.800000011920929"
    expected: "0.8"
  - op: fmax
    findings: [grad/*float64*/value, jvp/float64/value]
    input: the gradient by x of mindspore.ops.fmax([2], [1]) in float64, with cotangent 0.1
    actual: "0.10000000149011612"
    expected: "0.1"
  - op: gelu
    findings: grad/float64/value
    detail: With approximate="tanh" the float64 gradient is good to about 1e-6 only.
    input: the gradient of gelu(x=[-5, 1], approximate=tanh) in float64
    actual: "[-2.010876187341637e-06, 1.0829640626907349]"
    expected: "[-1.5463619875325946e-06, 1.0829640838457826]"
  - op: hypot
    findings: [grad/*float64*/value, jvp/float64/value, grad2/float64/value]
    input: gradient by x of mindspore.ops.hypot(x, y) at x = 3.0, y = 4.0 in float64
    actual: "0.6000000238418579"
    expected: "0.6"
  - op: hypot
    findings: grad/float64/nan
    detail: The float64 gradient is NaN beyond the range of float32.
    input: gradient by x of mindspore.ops.hypot(x, y) at x = 1e+80, y = 1.0 in float64
    actual: "nan"
    expected: "1.0"
  - op: pdist
    findings: grad/float64/value
    input: the gradient of mindspore.ops.pdist(x) by the second row of [[0, 0], [3, 4]] in float64
    actual: "[0.6000000238418579, 0.800000011920929]"
    expected: "[0.6, 0.8]"
  - op: pinv
    findings: "jvp/float64/value"
    input: pinv/float64/ordinary/2x4x3/a=invertible+rtol=1e-05
    actual: "-0.09109959422366831"
    expected: "-0.09109961697504154"
  - op: prod
    findings: jvp/float64/value
    detail: The float64 forward derivative has the accuracy of float32.
    input: the jvp of mindspore.ops.prod(x, 0) at [0.1, 3] along [1, 1] in float64
    actual: "3.0999999046325684"
    expected: "3.1"
  - op: solve
    findings: "grad/float64/dtype"
    detail: The gradient by a float64 matrix is float32.
    input: mindspore.ops.matrix_solve([[2, 1], [1, 3]], [[4], [7]]) in float64
    actual: float32
    expected: float64
  - op: solve_triangular
    findings: grad/float16/dtype
    detail: The gradient by a float16 tensor is float32.
    input: "the gradient by a of mindspore.scipy.linalg.solve_triangular(a, b, lower=False) with a = [[2.0]] (float16), b = [[4.0]] (float16)"
    actual: "dtype float32"
    expected: "dtype float16"
  - op: segment_reduce
    findings: grad/float64/value
    input: the gradient of mindspore.ops.SegmentSum()([1], [0]) in float64, for the cotangent [0.1]
    actual: "[0.10000000149011612]"
    expected: "[0.1]"
