op: matmul
summary: The matrix product, broadcast over leading axes; a vector stands for a row or a column.
kind: product
dims: {M: [3, 1, 0, 19], K: [5, 1, 0, 67, 4096], N: [4, 1]}
args:
  x: {dtypes: [floats, complex, int32, int64], shape: [..., M, K]}
  y: {shape: [..., K, N]}
shapes:
  - {x: [2, 3, 4, 5], y: [2, 3, 5, 4]}
  - {x: [2, 1, 100], y: [100]}
  - {x: [1, 2, 50], y: [1, 50, 2]}
  - {x: [7], y: [7]}
  - {x: [5], y: [2, 5, 3]}
  - {x: [4, 4], y: [2, 4, 4]}
  - {x: [2, 4, 4], y: [4, 4]}
  - {x: [2, 1, 3, 4], y: [3, 4, 2]}
mixed: [[complex64, float32], [float32, complex64], [complex128, float64], [float64, complex128]]
reference: products.matmul
calls:
  torch:
    function: torch.matmul(x, y)
    method: x.matmul(y)
    operator: x @ y
  paddle:
    function: paddle.matmul(x, y)
    method: x.matmul(y)
    operator: x @ y
  mindspore:
    function: mindspore.ops.matmul(x, y)
    method: x.matmul(y)
    operator: x @ y
  jax: jax.numpy.matmul(x, y)
invalid:
  - {x: [2, 3], y: [4, 2]}
examples:
  - {x: [[1, 2], [3, 4]], y: [5, 6], expect: [17, 39]}
  - {x: [[9007199254740993, 2]], y: [[1], [1]]}
