summary: A search for the largest or smallest element can pass over a NaN.
versions: [2.10.0]
operators:
  - op: adaptive_max_pool2d
    findings: output/*/nan
    detail: NaN is passed over unless it is first in its window.
    input: adaptive_max_pool2d([[[[1, nan, nan, 2]]]], (1, 2))
    actual: "[1, nan]"
    expected: "[nan, nan]"
  - op: argmax
    findings: output/*float*/value
    detail: NaN wins where it comes first and is passed over elsewhere.
    input: mindspore.ops.argmax of [nan, 2, 7], [2, nan, 7] and [2, 7, nan]
    actual: 0, 2 and 1
    expected: 0, 1 and 2
  - op: argmin
    findings: output/*float*/value
    detail: NaN wins where it comes first and is passed over elsewhere.
    input: mindspore.ops.argmin of [nan, 7, 2], [7, nan, 2] and [7, 2, nan]
    actual: 0, 2 and 1
    expected: 0, 1 and 2
  - op: cdist
    findings: output/float*/nan
    detail: For p = inf a NaN is dropped.
    input: >-
      mindspore.ops.cdist(x, y, inf) at x = [[-0.88281333, nan, 1.2637604, 0.20938043, -2.0578756]], y = [[2.491447,
      2.1708863, 2.8285837, -1.4835168, 2.882812]] in float32
    actual: "4.9406877"
    expected: "nan"
  - op: max
    findings: output/float*/nan
    detail: Whether NaN propagates depends on where it lies.
    input: mindspore.ops.amax([2, nan, 3]) in float32, and likewise mindspore.mint.amax
    actual: "3.0"
    expected: "nan"
    link: https://github.com/mindspore-ai/mindspore/issues/391
  - op: max_pool2d
    findings: output/*/nan
    detail: NaN in a window is passed over.
    input: max_pool2d([[[[1, nan, nan, 2]]]], (1, 2))
    actual: "[1, 2]"
    expected: "[nan, nan]"
  - op: min
    findings: output/float*/nan
    detail: Whether NaN propagates depends on where it lies.
    input: mindspore.ops.amin([7, nan, 3]) in float32, and likewise mindspore.mint.amin
    actual: "3.0"
    expected: "nan"
    link: https://github.com/mindspore-ai/mindspore/issues/392
  - op: pdist
    findings: output/float*/nan
    detail: For p = inf a NaN can be dropped.
    input: mindspore.ops.pdist([[nan, 1], [0, 5]], inf) in float64
    actual: "[4.0]"
    expected: "[nan]"
  - op: scatter_nd_reduce
    findings: "output/*/nan"
    detail: A maximum or minimum drops a NaN among the updates.
    input: tensor_scatter_max([1], [[0]], [nan])
    actual: "1"
    expected: "nan"
  - op: unsorted_segment_reduce
    findings: "output/*/nan"
    detail: NaN in a segment is passed over.
    input: unsorted_segment_max([nan, 1], [0, 0], 1)
    actual: "1"
    expected: "nan"
  - op: vector_norm
    findings: output/float*/nan
    detail: For p = inf a NaN is dropped.
    input: >-
      mindspore.ops.vector_norm(x, ord=inf, axis=None, keepdims=False), in case
      vector_norm/float32/nan/3x4x5/p=inf+axis=none+keepdims=false
    actual: "2.9283662"
    expected: "nan"
  - op: index_reduce
    findings: output/*/nan
    input: mindspore.ops.scatter_max([nan], [0], [1])
    actual: "[1]"
    expected: "[nan]"
  - op: segment_reduce
    findings: output/*/nan
    input: mindspore.ops.SegmentMin()([1, nan, 2], [0, 0, 0])
    actual: "[2]"
    expected: "[nan]"
