summary: Scaling by a Python number adds a bias of +0, which loses the sign of a zero.
versions: [3.3.1]
operators:
  - op: add
    findings: output/float*/zero-sign
    detail: With alpha, a y of -0 counts as +0.
    needs: "alpha=[!1]*"
    input: paddle.add([-0.0], [-0.0], alpha=2) in float32
    actual: "0.0"
    expected: "-0.0"
  - op: multiply
    findings: output/float*/zero-sign
    detail: The operator with a Python number loses the sign of a zero product.
    needs: scalar
    input: "[-2.6547043] * 0 in float32"
    actual: "0.0"
    expected: "-0.0"
  - op: negative
    findings: output/*/zero-sign
    detail: It computes -1 * x + 0, so the negative of +0 is +0.
    input: paddle.neg([0.0]) in float32
    actual: "0.0"
    expected: "-0.0"
  - op: subtract
    findings: output/float*/zero-sign
    detail: With alpha, a y of -0 counts as +0.
    needs: "alpha=[!1]*"
    input: paddle.subtract([-0.0], [-0.0], alpha=2) in float32
    actual: "-0.0"
    expected: "0.0"
