op: cumulative_trapezoid
summary: Running integrals along an axis by the trapezoidal rule, over the points x or steps of dx.
kind: reduction
args:
  y: {dtypes: [floats, complex]}
  x: {shape: ["y.shape[axis]"], optional: true}
  dx: {values: [1.0, 0.1], default: 1.0}
  axis: {axis: y, default: -1}
where: ["y.shape[axis] > 0", x is None or dx == 1]
reference: scans.cumulative_trapezoid
calls:
  torch: torch.cumulative_trapezoid(y, dx=dx, dim=axis) if x is None else torch.cumulative_trapezoid(y, x, dim=axis)
  paddle: paddle.cumulative_trapezoid(y, dx=dx, axis=axis) if x is None else paddle.cumulative_trapezoid(y, x, axis=axis)
  mindspore: {absent: MindSpore has only the total.}
  jax: {absent: jax.scipy.integrate has only trapezoid.}
examples:
  - {y: [1, 3, 8], x: [0, 1, 3], expect: [2, 13]}
