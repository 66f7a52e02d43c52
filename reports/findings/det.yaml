op: det
defects:
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/value"
    summary: The gradient at a singular matrix is zero, not the matrix of cofactors.
    input: the gradient of torch.linalg.det([[1, 2], [2, 4]])
    actual: "[[0, 0], [0, 0]]"
    expected: "[[4, -2], [-2, 1]]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/value"
    summary: The gradient at a singular matrix is zero, not the matrix of cofactors.
    input: the gradient of mindspore.ops.det([[1, 2], [2, 4]])
    actual: "[[0, 0], [0, 0]]"
    expected: "[[4, -2], [-2, 1]]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad2/complex*/value"
    summary: The second derivative at a singular complex matrix is far off.
    input: det/complex64/ordinary/2x4x4/a=singular
    actual: "-4.254724e+09+8.879776e+09j"
    expected: "-200.79146+111.624695j"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*/exception
    summary: The gradient of a 0x0 determinant raises, although the determinant itself is given as 1.
    input: jax.grad(jax.numpy.linalg.det)(a) with a of shape [0, 0] in float32
    actual: "IndexError: index is out of bounds for axis 0 with size 0"
    expected: an empty gradient
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex128/exception
    summary: The gradient at a singular complex matrix can raise, since it goes through the inverse.
    input: the gradient of paddle.linalg.det(a), in case det/complex128/large/2x4x4/a=singular under seed 1
    actual: "ValueError: (InvalidArgument) Input is not invertible."
    expected: a result
  - framework: jax
    versions: [0.10.2]
    findings: "grad/*/value"
    when: "a=singular"
    summary: "For a singular matrix whose zero pivot is not the last, the gradient is zero, though the cofactors are not."
    input: "jax.grad(jax.numpy.linalg.det)(numpy.eye(4, k=1)) in float64"
    actual: "0 throughout"
    expected: "-1 at [3, 0]"
  - framework: jax
    versions: [0.10.2]
    findings: "grad2/*/nan"
    when: "a=singular"
    summary: "For a singular matrix the second derivative is NaN, though the determinant is a polynomial."
    input: "the second derivative of jax.numpy.linalg.det at diag([1, 1, 1, 0]) in float64"
    actual: "nan throughout"
    expected: "finite values"
