op: angle
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: In prim mode the gradient of complex input is zero.
    input: case angle/complex64/grid/131, at x = 0.5+0j
    actual: "0"
    expected: "2.9098434j"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The gradient of an empty tensor raises.
    input: the gradient of mindspore.ops.angle(x), x of shape [2, 0] in complex64
    actual: RuntimeError from CreateKernel
    expected: an empty tensor
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/nan
    summary: The angle is NaN where both parts are subnormal; flushed to zero, they would give 0.
    input: jax.numpy.angle([1e-45+1e-45j]) in complex64
    actual: "nan"
    expected: "0.7853982"
