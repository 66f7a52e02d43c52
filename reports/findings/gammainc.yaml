op: gammainc
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: A NaN shape gives a number where x is zero.
    input: torch.special.gammainc(a, x) at a = nan, x = 0.0 in float32
    actual: "0.0"
    expected: "nan"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/nan
    summary: A shape whose log-gamma overflows gives NaN.
    input: torch.special.gammainc(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "0.0"
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/value
    summary: For a above 20 and x near a, the float64 result is good to about nine digits only.
    input: torch.special.gammainc(a, x) at a = 33.0, x = 37.5 in float64
    actual: "0.7903879753624202"
    expected: "0.7903879755977784"
  - framework: torch
    versions: [2.13.0]
    findings: [output/*float16/value, output/float32/value, output/float64/value]
    summary: A subnormal shape can give 0 in place of 1.
    input: torch.special.gammainc(a, x) at a = 1e-45, x = 1e-45 in float32
    actual: "0.0"
    expected: "1.0"
  - framework: torch
    versions: [2.13.0]
    findings: [grad/*float16/value, grad/float32/value]
    summary: The gradient's exponent, (a - 1) log(x) - x - lgamma(a), cancels in the working precision.
    input: gradient by x of torch.special.gammainc(a, x) at a = 200.0, x = 215.0 in float16
    actual: "0.01831"
    expected: "0.01535"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/nan
    summary: A shape whose log-gamma overflows gives NaN.
    input: paddle.gammainc(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "0.0"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float32/value
    summary: For a large shape the exponent a log(x) - x - lgamma(a) cancels in float32.
    input: paddle.gammainc(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.505528"
    expected: "0.50514925"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/value
    summary: A subnormal shape gives a wrong result.
    input: paddle.gammainc(a, x) at a = 1e-45, x = 0.5 in float32
    actual: "2.0"
    expected: "1.0"
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/float*/nan, grad/float*/overflow]
    summary: The gradient forms x^(a - 1) and gamma(a) separately, and they overflow.
    input: gradient by x of paddle.gammainc(a, x) at a = 40.0, x = 40.0 in float32
    actual: "nan"
    expected: "0.06294704"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/float*/value, grad/float*/value]
    summary: "Operands of different shapes are neither broadcast nor refused: the result holds arbitrary numbers."
    input: paddle.gammainc(a[:1].clone(), x) at a = 2.0, x = 1.0 in float32, the last of 19 copies
    actual: "1.0"
    expected: "0.26424113"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A shape whose log-gamma overflows gives NaN.
    input: mindspore.ops.igamma(a, x) at a = 1e+307, x = 1e+200 in float64
    actual: "nan"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/nan
    summary: A NaN shape gives a number where x is zero.
    input: mindspore.ops.igamma(a, x) at a = nan, x = 0.0 in float32
    actual: "0.0"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/value
    summary: The float64 result has the accuracy of float32.
    input: mindspore.ops.igamma(a, x) at a = 5.5, x = 5.5 in float64
    actual: "0.55673662345475"
    expected: "0.5567367215735347"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float32/value
    summary: For a large shape the exponent a log(x) - x - lgamma(a) cancels in float32.
    input: mindspore.ops.igamma(a, x) at a = 3011.375, x = 3011.75 in float32
    actual: "0.50425553"
    expected: "0.50514925"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float32/value
    summary: For a large shape the exponent of the derivative cancels in float32.
    input: gradient by x of mindspore.ops.igamma(a, x) at a = 3011.75, x = 3012.0 in float32
    actual: "0.0072712335"
    expected: "0.007268554"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: A subnormal shape gives a wrong result.
    input: mindspore.ops.igamma(a, x) at a = 1e-45, x = 1.0 in float32
    actual: "0.0"
    expected: "1.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/float*/value
    summary: An operand that is broadcast against an empty one gets a gradient other than zero.
    input: gradient by x of mindspore.ops.igamma(a, x), a of shape (2, 0) and x of shape (1,) in float32
    actual: "1.0"
    expected: "0.0"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float64/hang
    summary: The series does not end for the largest arguments.
    input: mindspore.ops.igamma(a, x) in float64, with a and x among the largest and least normal numbers
    actual: no result in 5 s of CPU time
    expected: a result
  - framework: jax
    versions: [0.10.2]
    findings: [output/float32/value, grad/float32/value]
    summary: For large a near x, the value and the gradient keep about three digits in float32.
    input: jax.scipy.special.gammainc(a, x) at a = x = 3000.0 in float32
    actual: "0.50329244"
    expected: "0.5024279"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/nan
    summary: An infinite a gives NaN.
    input: jax.scipy.special.gammainc(a, x) at a = inf, x = 2.5 in float64
    actual: "nan"
    expected: "0.0"
  - framework: jax
    versions: [0.10.2]
    findings: output/*/value
    summary: With the least normal number as a, the result is the other end of [0, 1].
    input: jax.scipy.special.gammainc(a, x) at a = 2.2250738585072014e-308, x = 1e-12 in float64
    actual: "0.0"
    expected: "1.0"
  - framework: jax
    versions: [0.10.2]
    findings: output/bfloat16/hang
    summary: A tensor with a and x near the largest number does not return.
    input: case gammainc/bfloat16/extreme/131+131
    actual: "no result in 5 s of CPU time"
    expected: "a result"
