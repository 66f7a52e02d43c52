op: vander
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/*/nan"
    summary: The gradient at zero is NaN.
    input: the gradient of mindspore.ops.vander([0, 2, -3])
    actual: nan for the first element
    expected: the cotangent of its first power
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/complex*/nan"
    summary: The power 0 of a complex zero is NaN.
    input: mindspore.ops.vander([0, 2, -3]) in complex64
    actual: nan+nanj in element [0, 2]
    expected: "1"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/shape"
    summary: N = 0 is taken for no N.
    input: mindspore.numpy.vander of five elements with N=0
    actual: shape [5, 5]
    expected: shape [5, 0]
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/exception
    summary: torch.vander builds its powers in place, so the backward pass raises.
    input: "gradient of the sum of torch.vander([2, 2.5, -1.5, -2.5, 0.5], N=4)"
    actual: "RuntimeError: one of the variables needed for gradient computation has been modified"
    expected: "[17, 24.75, 4.75, 14.75, 2.75]"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*/nan
    summary: The gradient at 0 is NaN, because the column of ones is computed as a power with a floating-point exponent.
    input: jax.grad of the sum of jax.numpy.vander(x) at x = [0, 2] in float32
    actual: "[nan, 1.0]"
    expected: "[1.0, 1.0]"
