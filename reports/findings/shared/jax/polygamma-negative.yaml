summary: polygamma loses digits below about x = -5, and is wholly wrong below -10.
versions: [0.10.2]
operators:
  - op: digamma
    findings: [grad/*/value, grad2/*/value, jvp/*/value]
    detail: The derivative is polygamma, which loses digits below about x = -5 and is wholly wrong below -10.
    input: gradient of jax.scipy.special.digamma(x) at x = -12.5 in float64
    actual: "-0.07687837956004479"
    expected: "9.79271917648778"
  - op: polygamma
    findings: [output/*/value, output/float16/overflow, grad/*/value]
    input: jax.scipy.special.polygamma(1, x) at x = -34.5062 in float32
    actual: "-0.028564429"
    expected: "9.844784"
