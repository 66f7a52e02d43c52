op: trapezoid
summary: The integral along an axis by the trapezoidal rule, over the points x or steps of dx.
kind: reduction
args:
  y: {dtypes: [floats, complex]}
  x: {shape: ["y.shape[axis]"], optional: true}
  dx: {values: [1.0, 0.1], default: 1.0}
  axis: {axis: y, default: -1}
where: ["y.shape[axis] > 0", x is None or dx == 1]
reference: scans.trapezoid
calls:
  torch: torch.trapezoid(y, dx=dx, dim=axis) if x is None else torch.trapezoid(y, x, dim=axis)
  paddle: paddle.trapezoid(y, dx=dx, axis=axis) if x is None else paddle.trapezoid(y, x, axis=axis)
  mindspore: mindspore.ops.trapz(y, x=x, dx=dx, dim=axis)
  jax: jax.numpy.trapezoid(y, x=x, dx=dx, axis=axis)
examples:
  - {y: [1, 3, 8], x: [0, 1, 3], expect: 13}
