summary: polygamma(1, x) is good to about nine digits only, in float64.
versions: [2.13.0]
operators:
  - op: digamma
    findings: [grad/float64/value, jvp/float64/value]
    detail: The float64 derivative is good to about nine digits only, as polygamma(1, x) is.
    input: gradient of torch.digamma(x) at x = 1.0 in float64
    actual: "1.6449340676383375"
    expected: "1.6449340668482264"
  - op: lgamma
    findings: grad2/float64/value
    detail: The float64 second derivative is good to about nine digits only, as polygamma(1, x) is.
    input: second derivative of torch.lgamma(x) at x = 1.0 in float64
    actual: "1.6449340676383375"
    expected: "1.6449340668482264"
  - op: multigammaln
    findings: grad2/float64/value
    detail: The float64 second derivative is good to about nine digits only, as polygamma(1, x) is.
    input: second derivative of torch.special.multigammaln(x, 2) at x = 1.5 in float64
    actual: "2.5797362686100094"
    expected: "2.5797362673929056"
  - op: polygamma
    findings: output/float64/value
    input: torch.polygamma(1, x) at x = 0.75 in float64
    actual: "2.541879648764158"
    expected: "2.5418796476716063"
