op: bucketize
summary: The bucket that each value falls into, between ascending boundaries.
kind: movement
dims: {N: [7, 1, 0]}
args:
  x: {dtypes: [reals, bool]}
  boundaries: {shape: [N], make: searching.ascending}
  right: {values: [false, true], default: false}
output: index
reference: searching.bucketize
calls:
  torch: torch.bucketize(x, boundaries, right=right)
  paddle: paddle.bucketize(x, boundaries, right=right)
  mindspore: {absent: "Its bucketize takes the boundaries as a Python list, not as a tensor."}
  jax: jax.numpy.digitize(x, boundaries, right=False if right else True)
examples:
  - {x: [[3, 6], [9, 0]], boundaries: [1, 3, 5, 9], expect: [[1, 3], [3, 0]]}
