op: eigvalsh
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/value"
    summary: In a batch, the gradient takes the cotangents of the eigenvalues from the wrong matrices.
    input: paddle.linalg.eigvalsh of two copies of diag(1, 2), with the cotangent [[1, 2], [3, 4]] for the eigenvalues
    actual: "[[1, 0], [0, 4]] for both"
    expected: "[[1, 0], [0, 2]] and [[3, 0], [0, 4]]"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/complex*/dtype"
    summary: The eigenvalues of an empty complex batch are complex.
    input: paddle.linalg.eigvalsh on complex64 shape [0, 4, 4]
    actual: complex64
    expected: float32
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad*/float64/value", "jvp/float64/value"]
    summary: The float64 gradient has the accuracy of float32.
    input: the gradient of the larger eigenvalue of [[1, 2], [2, -2]] in float64, element [0, 0]
    actual: "0.800000011920929"
    expected: "0.8"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/value"
    summary: With eigvals_only=True and lower=False the gradient is that of the lower triangle.
    input: the gradient of the larger eigenvalue of [[1, 2], [9, -2]], lower=False, element [0, 0]
    actual: "0.5821995"
    expected: "0.8"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad2/*/value"
    summary: The second derivative is silently zero.
    input: eigvalsh/float32/ordinary/4x4/a=general
    actual: "0"
    expected: "not zero: the eigenvalues are not linear in the matrix"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*/value
    summary: >-
      Under differentiation the input is symmetrised despite symmetrize_input=False, so the triangle that should be
      ignored changes both the value and the gradient.
    input: >-
      jax.value_and_grad of jax.numpy.linalg.eigvalsh(a, symmetrize_input=False)[0] at a = [[1, 4], [0, 2]] in float64
    actual: "-0.56155281, [[0.62126781, -0.48507125], [-0.48507125, 0.37873219]]"
    expected: "1.0, [[1, 0], [0, 0]]"
