op: tan
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/nan
    summary: The gradient is NaN for a large imaginary part, where the result itself is i.
    input: gradient of paddle.tan(x) at x = 1+100j in complex64
    actual: nan+nanj
    expected: "-0-0j"
