summary: Under differentiation the input is symmetrised despite symmetrize_input=False, so the triangle that should be ignored changes both the value and the gradient.
versions: [0.10.2]
operators:
  - op: eigh
    findings: [grad/*/value, grad2/*/value, jvp/*/value]
    input: >-
      jax.value_and_grad of jax.numpy.linalg.eigh(a, symmetrize_input=False)[0][0] at a = [[1, 4], [0, 2]] in float64
    actual: "-0.56155281, [[0.62126781, -0.48507125], [-0.48507125, 0.37873219]]"
    expected: "1.0, [[1, 0], [0, 0]]"
  - op: eigvalsh
    findings: [grad/*/value, grad2/*/value, jvp/*/value]
    input: >-
      jax.value_and_grad of jax.numpy.linalg.eigvalsh(a, symmetrize_input=False)[0] at a = [[1, 4], [0, 2]] in float64
    actual: "-0.56155281, [[0.62126781, -0.48507125], [-0.48507125, 0.37873219]]"
    expected: "1.0, [[1, 0], [0, 0]]"
