op: index_put
summary: A copy with values written or added at pairs of coordinates.
kind: movement
dims: {M: [5, 19], N: [6, 4], K: [4, 1, 0], Rest: [[], [3]]}
args:
  x: {dtypes: [numbers, bool], shape: [M, N, Rest]}
  rows: {index: M, unique: true, shape: [K], make: scattering.twice_to_accumulate}
  columns: {index: N, unique: true, shape: [K], make: scattering.twice_to_accumulate}
  source: {shape: [K, Rest]}
  accumulate: {values: [false, true], default: false}
reference: scattering.index_put
accuracy: accumulating
calls:
  torch:
    function: torch.index_put(x, (rows, columns), source, accumulate=accumulate)
    inplace: x.index_put_((rows, columns), source, accumulate=accumulate)
  paddle: paddle.index_put(x, (rows, columns), source, accumulate=accumulate)
  mindspore: {call: "x.index_put((rows, columns), source, accumulate=accumulate)", when: source.ndim == 1}
  jax: x.at[rows, columns].add(source) if accumulate else x.at[rows, columns].set(source)
conventions:
  dropped:
    summary: An update whose index is out of range is dropped.
    source: The docstring of jax.numpy.ndarray.at in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [[1, 2], [3, 4]], rows: [0, -1], columns: [1, 0], source: [8, 9], expect: [[1, 8], [9, 4]]}
variants:
  broadcast:
    summary: Indices for the first one, two or three axes, which are broadcast and may repeat.
    when: >-
      columns is None or third is not None or rows.ndim != 1 or columns.shape != rows.shape or
      rows.size > min(x.shape[:2])
    dims: {M: [19, 5], N: [6, 1], Rest: [[], [3]], B: [[], [2]], K: [4, 1, 0]}
    args:
      rows: {index: "x.shape[0]", shape: [B, K]}
      columns: {index: "x.shape[1]", shape: [K], optional: true}
      third: {index: "x.shape[2]", shape: [K], optional: true, mostly_absent: true}
      source: {shape: [B, K, "x.shape[1 if columns is None else 2 if third is None else 3:]"]}
    where: [third is None or columns is not None]
    real_sizes: [{M: 169, N: 32, Rest: [], K: 2401, columns: null, accumulate: true}]
    reference: scattering.index_put_broadcast
    calls:
      torch: >-
        torch.index_put(x, (rows,) if columns is None else (rows, columns) if third is None else (rows, columns, third),
        source, accumulate=accumulate)
      paddle: >-
        paddle.index_put(x, (rows,) if columns is None else (rows, columns) if third is None else
        (rows, columns, third), source, accumulate=accumulate)
      mindspore:
        when: source.ndim == 1
        call: >-
          x.index_put((rows,) if columns is None else (rows, columns) if third is None else (rows, columns, third),
          source, accumulate=accumulate)
      jax: >-
        (x.at[rows].add(source) if accumulate else x.at[rows].set(source)) if columns is None else
        (x.at[rows, columns].add(source) if accumulate else x.at[rows, columns].set(source)) if third is None else
        x.at[rows, columns, third].add(source) if accumulate else x.at[rows, columns, third].set(source)
    examples:
      - {x: [[1, 2], [3, 4]], rows: [1, 1], source: [[1, 1], [2, 2]], accumulate: true, expect: [[1, 2], [6, 7]]}
