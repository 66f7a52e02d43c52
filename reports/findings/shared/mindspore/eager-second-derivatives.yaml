summary: Eager autograd silently drops terms when it differentiates a gradient. Under mindspore.jit the same second derivatives are right.
versions: [2.10.0]
operators:
  - op: bilinear
    findings: grad2/*/value
    detail: In PyNative mode, mixed second derivatives are silently zero.
    input: derivative by x2 of the gradient by x1 of bidense([[2]], [[3]], [[[5]]])
    actual: "0"
    expected: "5"
  - op: cosine_embedding_loss
    findings: grad2/*/value
    input: the second derivative of cosine_embedding_loss(x=[[3, 4]], y=[[1, 0]], target=[1]) in float32, along ones
    actual: "[[-0.176, -0.176]] and [[0.40000004, 0.40000004]]"
    expected: "[[0.13952, -0.09664]] and [[0.8, 1.424]]"
  - op: cosine_similarity
    findings: grad2/*/value
    input: the second derivative of cosine_similarity(x=[[3, 4]], y=[[1, 0]]) in float32, along ones
    actual: "[[0.052480012, 0.35264]] and [[0.80000013, -1.424]]"
    expected: "[[-0.13952, 0.09664]] and [[-0.8, -1.424]]"
  - op: cov
    findings: grad2/float*/value
    detail: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.cov(x) at [1, 2, 4] in float32
    actual: "[0.33333331, -0.16666667, -0.16666667]"
    expected: "[0.66666667, -0.33333333, -0.33333333]"
  - op: dist
    findings: grad2/float*/value
    detail: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.dist(x, [0, 0]) at [3, 4] in float32
    actual: "[-0.072, -0.096]"
    expected: "[0.128, -0.096]"
  - op: eigh
    findings: grad2/*/value
    detail: The second derivative of the eigenvalues is wrong.
    input: the second derivative of the larger eigenvalue of [[0, 0], [0, 1]] by element [1, 0]
    actual: "0"
    expected: "2"
  - op: eigvalsh
    findings: "grad2/*/value"
    detail: The second derivative is silently zero.
    input: eigvalsh/float32/ordinary/4x4/a=general
    actual: "0"
    expected: "not zero: the eigenvalues are not linear in the matrix"
  - op: linear
    findings: grad2/*/value
    detail: In PyNative mode, a mixed second derivative is silently zero.
    input: derivative by x of the gradient by weight of dense([[2]], [[3]])
    actual: "0"
    expected: "1"
  - op: logsumexp
    findings: grad2/float*/value
    input: the first row of the Hessian of mindspore.ops.logsumexp(x, -1) at [0, 1] in float32
    actual: "[0.26894107, -0.26894107]"
    expected: "[0.19661193, -0.19661193]"
  - op: matmul
    findings: "grad2/*/value"
    detail: The second derivative is silently zero.
    input: the derivative by y of the gradient by x of mindspore.ops.matmul([[2]], [[3]])
    actual: "0"
    expected: "1"
  - op: matrix_norm
    findings: "grad2/float*/value"
    detail: The second derivative treats the norm in its gradient as a constant.
    input: the gradient of the sum of the gradient of mindspore.ops.matrix_norm([[3, 4]])
    actual: "[[0.2, 0.2]]"
    expected: "[[0.032, -0.024]]"
  - op: multi_dot
    findings: "grad2/*/value"
    detail: The second derivative lacks terms.
    input: multi_dot/float32/grid/3x4+4x2+2x5+5x2
    actual: "-16.970297"
    expected: "10.897806"
  - op: prod
    findings: grad2/float*/value
    detail: "With an axis, the second derivative is wrong: it treats the product as a constant."
    input: the last row of the Hessian of mindspore.ops.prod(x, -1) at [2, 3, 4] in float32
    actual: "[0, 0, -1.5]"
    expected: "[3, 2, 0]"
  - op: std
    findings: grad2/float*/value
    detail: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.std(x) at [1, 2, 6] in float32
    actual: "[0.15430336, 0, 0]"
    expected: "[0.0587822, -0.0734778, 0.0146956]"
  - op: svdvals
    findings: "grad2/*/value"
    detail: The second derivative of the singular values is wrong.
    input: the gradient of the sum of the gradient of mindspore.ops.svd([[3, 4]], compute_uv=False)
    actual: "[[0, 0]]"
    expected: "[[0.032, -0.024]]"
  - op: var
    findings: grad2/float*/value
    detail: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.var(x) at [1, 2, 6] in float32
    actual: "[0.66666669, 0, 0]"
    expected: "[0.44444444, -0.22222222, -0.22222222]"
  - op: vector_norm
    findings: grad2/float*/value
    detail: "The second derivative is wrong: it lacks terms."
    input: the first row of the Hessian of mindspore.ops.vector_norm(x) at [3, 4] in float32
    actual: "[0.2, 0]"
    expected: "[0.128, -0.096]"
