summary: The vectorised float32 square root is wrong for infinity, for -0 and for subnormal numbers.
versions: [3.3.1]
operators:
  - op: cdist
    findings: output/float32/nan
    when: prim
    detail: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: paddle.cdist(16 rows of [inf, 1], [[0, 0]]) in float32, in prim mode
    actual: "nan"
    expected: "inf"
  - op: hypot
    findings: output/float32/nan
    detail: Infinity gives NaN, from the vectorised square root.
    input: paddle.hypot(x, y) at x = inf, y = 1.0 in float32, the first of 67 copies
    actual: "nan"
    expected: "inf"
  - op: normalize
    findings: output/float32/nan
    when: prim
    detail: Decomposed into primitives, an infinite norm becomes NaN in some rows, depending on their position.
    input: normalize of nine rows of [1, inf] in prim mode; the first row
    actual: "[nan, nan]"
    expected: "[0, nan]"
  - op: pdist
    findings: output/float32/nan
    when: prim
    detail: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: the first three of paddle.pdist([[inf, 1], [0, 0], [1, 1], [2, 2]]) in float32, in prim mode
    actual: "[nan, nan, nan]"
    expected: "[inf, inf, inf]"
  - op: sqrt
    findings: output/float32/nan
    detail: The vectorised kernel gives NaN for infinity.
    input: paddle.sqrt(x) at x = inf in float32, the first of 67 copies
    actual: "nan"
    expected: "inf"
  - op: sqrt
    findings: output/float32/zero-sign
    detail: The vectorised kernel loses the sign of zero, which IEEE 754 keeps.
    input: paddle.sqrt(x) at x = -0.0 in float32, the first of 67 copies
    actual: "0.0"
    expected: "-0.0"
  - op: sqrt
    findings: output/float32/value
    detail: The vectorised kernel gives infinity for a negative subnormal number, and zero for a positive one.
    input: paddle.sqrt(x) at x = -1e-40 in float32, the first of 16 copies
    actual: "inf"
    expected: "nan"
  - op: vector_norm
    findings: output/float32/nan
    when: prim
    detail: The decomposed 2-norm of a vector that holds an infinity is NaN, once there are several results.
    input: paddle.linalg.vector_norm(16 rows of [inf, 1], 2, -1) in float32, in prim mode
    actual: "nan"
    expected: "inf"
