op: matmul
aliases: [matvec, vecmat]
summary: The matrix product, broadcast over leading axes; a vector stands for a row or a column.
kind: product
dims: {M: [3, 1, 0, 19], K: [5, 1, 0, 67, 4096], N: [4, 1]}
args:
  x: {dtypes: numbers, shape: [..., M, K]}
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
variants:
  transposed:
    summary: Either operand is transposed first, without conjugation.
    dims: {M: [3, 1], K: [5, 1, 67]}
    args:
      x: {shape: [..., "[K, M] if transpose_x else [M, K]"]}
      y: {shape: [..., "[N, K] if transpose_y else [K, N]"]}
      transpose_x: {values: [true, false], default: false}
      transpose_y: {values: [true, false], default: false}
    where: [transpose_x or transpose_y]
    shapes:
      - {x: [5], y: [2, 3, 5]}
      - {x: [2, 5, 3], y: [5]}
      - {x: [5, 3], y: [2, 4, 5]}
      - {x: [2, 5, 3], y: [4, 5]}
    mixed: null
    real_sizes: [{M: 129, K: 255, N: 193}, {M: 128, K: 256, N: 192}, {M: 64, K: 4096, N: 64}]
    calls:
      torch:
        when: (x.ndim > 1 or not transpose_x) and (y.ndim > 1 or not transpose_y)
        call: torch.matmul(x, y)
        layout:
          x: ="... K M -> ... M K" if transpose_x else None
          y: ="... N K -> ... K N" if transpose_y else None
      paddle: paddle.matmul(x, y, transpose_x=transpose_x, transpose_y=transpose_y)
      mindspore:
        batched:
          when: x.ndim > 2 and y.ndim > 1
          call: mindspore.ops.BatchMatMul(transpose_x, transpose_y)(x, y)
        matrices:
          when: x.ndim == y.ndim == 2
          call: mindspore.ops.MatMul(transpose_x, transpose_y)(x, y)
      jax:
        when: x.ndim == y.ndim > 1 and x.shape[:-2] == y.shape[:-2]
        call: >-
          jax.lax.dot_general(x, y, (([x.ndim - (2 if transpose_x else 1)], [y.ndim - (1 if transpose_y else 2)]),
          (range(x.ndim - 2), range(x.ndim - 2))))
    conventions:
      equal_batches:
        summary: Batches are not broadcast.
        source: An explicit check of BatchMatMul in 2.10.0, whose message says so.
        frameworks: [mindspore]
        refuses: cannot be broadcast on CPU/GPU
    examples:
      - {x: [[1, 2], [3, 4]], y: [[5, 6]], transpose_x: true, transpose_y: true, expect: [[23], [34]]}
