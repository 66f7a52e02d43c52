op: unsorted_segment_reduce
summary: Reduces the rows that have each segment's id. A segment with none gives the reduction's identity.
kind: movement
dims: {K: [7, 1], Rest: [[3], [], [2, 3]]}
args:
  x: {dtypes: numbers, shape: [K, Rest]}
  segment_ids: {index: num_segments, shape: [K]}
  num_segments: {values: [3, 1, 9]}
  reduce: {values: [sum, amax, amin, prod]}
where: ["reduce not in ('amax', 'amin') or x.dtype in reals"]
real_sizes: [{K: 129, Rest: [67], num_segments: 33}, {K: 4099, Rest: [4], reduce: sum}]
reference: scatter_reductions.unsorted_segment_reduce
accuracy: accumulating
atol: derivatives
calls:
  torch: {absent: Its segment_reduce takes runs of rows.}
  paddle: {absent: "Its segments are runs of rows, as those of segment_reduce are."}
  mindspore: >-
    mindspore.ops.unsorted_segment_sum(x, cast(segment_ids, int32), num_segments) if reduce == 'sum' else
    mindspore.ops.unsorted_segment_max(x, cast(segment_ids, int32), num_segments) if reduce == 'amax' else
    mindspore.ops.unsorted_segment_min(x, cast(segment_ids, int32), num_segments) if reduce == 'amin' else
    mindspore.ops.unsorted_segment_prod(x, cast(segment_ids, int32), num_segments)
  jax: >-
    jax.ops.segment_sum(x, segment_ids, num_segments) if reduce == 'sum' else
    jax.ops.segment_max(x, segment_ids, num_segments) if reduce == 'amax' else
    jax.ops.segment_min(x, segment_ids, num_segments) if reduce == 'amin' else
    jax.ops.segment_prod(x, segment_ids, num_segments)
conventions:
  empty_is_finite:
    summary: A segment with no member has the lowest finite number as its maximum, and the highest as its minimum.
    source: The docstrings of mindspore.ops.unsorted_segment_max and unsorted_segment_min in 2.10.0.
    frameworks: [mindspore]
    set: {empty: finite}
  dropped:
    summary: A row whose id is out of range is dropped.
    source: The docstring of jax.ops.segment_sum in 0.10.2.
    frameworks: [jax]
    accepts: true
examples:
  - {x: [1, 5, 2], segment_ids: [2, 0, 2], num_segments: 3, reduce: sum, expect: [5, 0, 3]}
