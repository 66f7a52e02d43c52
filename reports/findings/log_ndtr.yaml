op: log_ndtr
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [grad/*float*/value, grad/float*/overflow, grad2/float*/value, jvp/float*/value]
    summary: The derivative is exp(-result - x^2 / 2), whose exponent cancels for negative x.
    input: gradient of torch.special.log_ndtr(x) at x = -100000.0 in float32
    actual: "0.3989423"
    expected: "100000.0"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/value
    summary: Up to x = 5 (8 in float64) it takes the logarithm of a number rounded near 1, which leaves about two digits.
    input: jax.scipy.special.log_ndtr(x) at x = 7.9 in float64
    actual: "-1.4432899320127045e-15"
    expected: "-1.394517146659262e-15"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/overflow
    summary: x^2 overflows before it is halved.
    input: jax.scipy.special.log_ndtr(x) at x = -2e19 in float32
    actual: "-inf"
    expected: "-2e+38"
  - framework: jax
    versions: [0.10.2]
    findings: grad/*/value
    summary: Far below zero the gradient is the exponential of a difference that cancels.
    input: gradient of jax.scipy.special.log_ndtr(x) at x = -10000.0 in float32
    actual: "2980.958"
    expected: "10000.0"
