op: meshgrid
summary: Coordinate grids from vectors. With xy, the first two axes are swapped.
kind: movement
dims: {N: [3, 1, 0]}
args:
  tensors: {dtypes: [numbers, bool], shape: [N], count: [2, 3], vary: 0}
  indexing: {values: [ij, xy], default: ij}
real_sizes: [{N: 129}]
long_broadcasts: [{N: 2053}]
reference: shapes.meshgrid
calls:
  torch: torch.meshgrid(*tensors, indexing=indexing)
  paddle:
    function: paddle.meshgrid(*tensors)
    indexing: {call: "paddle.meshgrid(*tensors, indexing=indexing)", versions: ">=3.3"}
  mindspore: mindspore.ops.meshgrid(*tensors, indexing=indexing)
  jax: jax.numpy.meshgrid(*tensors, indexing=indexing)
conventions:
  cartesian:
    summary: The default is xy.
    source: The docstring of mindspore.ops.meshgrid in 2.10.0. The docstring of jax.numpy.meshgrid in 0.10.2.
    frameworks: [mindspore, jax]
    defaults: {indexing: xy}
examples:
  - {tensors: [[1, 2], [3, 4, 5]], indexing: ij, expect: [[[1, 1, 1], [2, 2, 2]], [[3, 4, 5], [3, 4, 5]]]}
