op: acosh
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: The gradient has the wrong sign in the left half-plane.
    input: gradient of paddle.acosh(x) at x = -0.5-1j in complex128
    actual: "0.18078952899380407+0.6807746209745427j"
    expected: "-0.18078952899380407-0.6807746209745427j"
  - framework: jax
    versions: [0.10.2]
    findings: [grad/complex*/value, grad2/complex*/value, jvp/complex*/value]
    summary: Where the real part is negative, the derivative has the wrong sign.
    input: derivative of jax.numpy.arccosh(x) at x = -2+1j in complex128
    actual: "0.40224793209535525+0.24860289393928922j"
    expected: "-0.40224793209535514-0.24860289393928922j"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*float*/overflow"
    when: "compile"
    summary: "Inductor's vector loop squares x, so a large x gives inf."
    input: "torch.compile(torch.acosh) on 32 copies of 1e20 in float32"
    actual: "inf"
    expected: "46.744846"
