op: glu
summary: The first half along an axis, times the sigmoid of the second.
kind: normalisation
dims: {M: [4, 1], N: [6, 2, 38]}
args:
  x: {dtypes: floats, shape: [..., M, N]}
  axis: {axis: x, default: -1}
reference: gates.glu
where: ["x.shape[axis] % 2 == 0"]
accuracy: elementary
atol: absolute
calls:
  torch: torch.nn.functional.glu(x, dim=axis)
  paddle: paddle.nn.functional.glu(x, axis=axis)
  mindspore: mindspore.ops.glu(x, axis=axis)
  jax: jax.nn.glu(x, axis=axis)
invalid:
  - {x: [2, 4, 5]}
examples:
  - {x: [[3, 2, 0, 1]], expect: [[1.5, 1.46211715726001]]}
