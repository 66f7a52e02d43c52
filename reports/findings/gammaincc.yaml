op: gammaincc
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: A NaN shape gives a number where x is zero.
    input: torch.special.gammaincc(a, x) at a = nan, x = 0.0 in float32
    actual: "1.0"
    expected: "nan"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: A shape whose log-gamma overflows gives NaN.
    input: torch.special.gammaincc(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "1.0"
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: For a above 20 and x near a, the float64 result is good to about nine digits only.
    input: torch.special.gammaincc(a, x) at a = 33.0, x = 37.5 in float64
    actual: "0.20961202463757972"
    expected: "0.20961202440222154"
  - framework: torch
    versions: [2.13.0]
    findings: [grad/*float16/value, grad/float32/value]
    summary: The gradient's exponent, (a - 1) log(x) - x - lgamma(a), cancels in the working precision.
    input: gradient by x of torch.special.gammaincc(a, x) at a = 200.0, x = 215.0 in float16
    actual: "-0.01831"
    expected: "-0.01535"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: A shape whose log-gamma overflows gives NaN.
    input: paddle.gammaincc(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "1.0"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: For a large shape the exponent a log(x) - x - lgamma(a) cancels in float32.
    input: paddle.gammaincc(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.49447203"
    expected: "0.49485075"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: For a tiny shape Q is taken as 1 - P, which leaves only rounding errors of either sign.
    input: paddle.gammaincc(a, x) at a = 1e-30, x = 0.875 in float32
    actual: "1.1920929e-07"
    expected: "2.717824e-31"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: A subnormal shape gives a wrong result.
    input: paddle.gammaincc(a, x) at a = 1e-45, x = 0.5 in float32
    actual: "-1.0"
    expected: "1e-45"
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/float*/nan, grad/float*/overflow]
    summary: The gradient forms x^(a - 1) and gamma(a) separately, and they overflow.
    input: gradient by x of paddle.gammaincc(a, x) at a = 40.0, x = 40.0 in float32
    actual: "nan"
    expected: "-0.06294704"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/value, grad/float*/value]
    summary: "Operands of different shapes are neither broadcast nor refused: the result holds arbitrary numbers."
    input: paddle.gammaincc(a[:1].clone(), x) at a = 2.0, x = 1.0 in float32, the last of 19 copies
    actual: "0.0"
    expected: "0.7357589"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A shape whose log-gamma overflows gives NaN.
    input: mindspore.ops.igammac(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "1.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: The float64 result has the accuracy of float32.
    input: mindspore.ops.igammac(a, x) at a = 5.5, x = 5.5 in float64
    actual: "0.44326320030613936"
    expected: "0.4432632784264653"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: For a large shape the exponent a log(x) - x - lgamma(a) cancels in float32.
    input: mindspore.ops.igammac(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.4957445"
    expected: "0.49485075"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/float32/value, jvp/float32/value]
    summary: For a large shape the exponent of the derivative cancels in float32.
    input: gradient by x of mindspore.ops.igammac(a, x) at a = 3011.75, x = 3012.0 in float32
    actual: "-0.0072712335"
    expected: "-0.007268554"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: For a tiny shape Q is taken as 1 - P, which leaves only rounding errors of either sign.
    input: mindspore.ops.igammac(a, x) at a = 1e-30, x = 0.875 in float32
    actual: "1.1920929e-07"
    expected: "2.717824e-31"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: A subnormal shape gives a wrong result.
    input: mindspore.ops.igammac(a, x) at a = 2.938736e-39, x = 0.5 in float32
    actual: "0.39346933"
    expected: "1.645026e-39"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/value
    summary: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.igammac(a, x), a of shape (2, 0) and x of shape (1,) in float32
    actual: "-1.0"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/value, grad/float32/value, grad/bfloat16/value, jvp/float32/value]
    summary: For large a near x, the value and the gradient keep about three digits in float32.
    input: jax.scipy.special.gammaincc(a, x) at a = x = 3000.0 in float32
    actual: "0.49842885"
    expected: "0.4975721"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/nan
    summary: An infinite a gives NaN.
    input: jax.scipy.special.gammaincc(a, x) at a = inf, x = 2.5 in float64
    actual: "nan"
    expected: "1.0"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/value
    summary: With the least normal number as a, the result is the other end of [0, 1].
    input: jax.scipy.special.gammaincc(a, x) at a = 2.2250738585072014e-308, x = 1e-12 in float64
    actual: "1.0"
    expected: "6.0e-307"
  - framework: jax
    versions: [0.10.2]
    findings: output/float32/value
    summary: For a tiny a it is computed as 1 - P, and can be negative.
    input: jax.scipy.special.gammaincc(a, x) at a = 1e-10, x = 0.25 in float32
    actual: "-4.7683716e-07"
    expected: "1.0442826e-10"
