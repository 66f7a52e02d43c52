op: vander
summary: The Vandermonde matrix, whose columns are powers of a vector.
kind: product
dims: {M: [5, 1, 0]}
args:
  x: {dtypes: numbers, shape: [M]}
  n: {values: [4, 1, 0, 7], default: null}
  increasing: {values: [false, true], default: false}
real_sizes: [{M: 129, n: 7}, {M: 4099, n: 4}]
reference: products.vander
conventions:
  widened:
    summary: Powers of integers are int64.
    source: The Array API standard, by which the running product of integers is int64. numpy.vander does the same.
    when: x.dtype in ints
    reference: products.vander_in_int64
    dtypes: int64
calls:
  torch: torch.vander(x, N=n, increasing=increasing)
  paddle: paddle.vander(x, n=n, increasing=increasing)
  mindspore:
    function: mindspore.ops.vander(x, N=n)
    numpy: mindspore.numpy.vander(x, N=n, increasing=increasing)
  jax: jax.numpy.vander(x, N=n, increasing=increasing)
examples:
  - {x: [0, 2, -3], expect: [[0, 0, 1], [4, 2, 1], [9, -3, 1]]}
