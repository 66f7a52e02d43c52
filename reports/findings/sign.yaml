op: sign
defects:
  - framework: torch
    versions: [2.13.0]
    findings: [output/complex*/value, output/complex*/overflow]
    summary: It divides by a modulus that has overflowed, or has lost its digits among the subnormal numbers.
    input: torch.sgn([3e38+3e38j]) in complex64
    actual: "0"
    expected: "0.70710677+0.70710677j"
  - framework: paddle
    versions: [3.3.1]
    findings: [grad/complex*/value, grad2/complex*/value, jvp/complex*/value]
    summary: The derivative is zero for complex input too, though x / |x| turns with x.
    input: case sign/complex64/grid/131, at x = 1.5-1j
    actual: "0"
    expected: "0.54165965+0.8124895j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/value
    summary: It divides by a modulus that has overflowed, or has lost its digits among the subnormal numbers.
    input: paddle.sign([2.041694e38+3.4028235e38j]) in complex64
    actual: "0"
    expected: "0.51449573+0.8574929j"
  - framework: paddle
    versions: [3.3.1]
    findings: output/complex*/nan
    summary: paddle.sgn turns a complex NaN into 0.
    input: paddle.sgn([nan+2.5j]) in complex64
    actual: "0"
    expected: "nan+nanj"
  - framework: mindspore
    versions: [2.10.0]
    findings: [grad/complex*/value, jvp/complex*/value, grad2/complex*/value]
    summary: The derivative is zero for complex input too, though x / |x| turns with x.
    input: case sign/complex64/grid/131, at x = 1.5-1j
    actual: "0"
    expected: "0.54165965+0.8124895j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/complex*/value
    summary: It divides by a modulus that has overflowed, or has lost its digits among the subnormal numbers.
    input: mindspore.ops.sign([2.041694e38+3.4028235e38j]) in complex64; sgn([1e20+1e20j])
    actual: "0; 0"
    expected: "0.51449573+0.8574929j; 0.70710677+0.70710677j"
  - framework: jax
    versions: [0.10.2]
    findings: grad/complex*/value
    summary: The derivative is zero for complex input too, though x / |x| turns with x.
    input: case sign/complex64/ordinary/0d, at x = 1.375315-0.001574389j
    actual: "0"
    expected: "0.0012195829+1.0653723j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/value
    summary: It divides by a modulus that has overflowed.
    input: jax.numpy.sign([2.041694e38+3.4028235e38j]) in complex64
    actual: "0"
    expected: "0.51449573+0.8574929j"
  - framework: torch
    versions: [2.13.0]
    findings: output/*float*/nan
    summary: NaN gives 0, where NumPy and the Array API give NaN.
    input: torch.sign([nan])
    actual: "[0]"
    expected: "[nan]"
    link: https://github.com/pytorch/pytorch/issues/41245
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*float*/nan
    summary: NaN gives 0, where NumPy and the Array API give NaN. For float64 its own docstring does too.
    input: mindspore.ops.sign([nan]) in float32
    actual: "[0]"
    expected: "[nan]"
