op: segment_reduce
summary: Reduces each run of rows. One of length 0 gives the reduction's identity.
kind: movement
dims: {Rest: [[3], [], [2, 3]]}
args:
  x: {dtypes: numbers, shape: [sum(lengths), Rest]}
  lengths: {values: [[2, 1, 4], [3, 0, 2], [19]]}
  reduce: {values: [sum, amax, amin, mean, prod]}
where: ["reduce != 'mean' or x.dtype not in ints", "reduce not in ('amax', 'amin') or x.dtype in reals"]
real_sizes:
  - {lengths: [1, 65, 7, 33, 23], Rest: [67]}
  - {lengths: [2053, 3, 1031], Rest: [4], reduce: mean}
reference: scatter_reductions.segment_reduce
accuracy: accumulating
atol: derivatives
calls:
  torch:
    call: torch.segment_reduce(x, reduce, lengths=tensor(lengths))
    rename: {reduce: {amax: max, amin: min}}
  paddle:
    sum:
      when: reduce == 'sum' and lengths[-1] > 0
      call: paddle.geometric.segment_sum(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    mean:
      when: reduce == 'mean' and lengths[-1] > 0
      call: paddle.geometric.segment_mean(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    max:
      when: reduce == 'amax' and lengths[-1] > 0
      call: paddle.geometric.segment_max(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    min:
      when: reduce == 'amin' and lengths[-1] > 0
      call: paddle.geometric.segment_min(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
  mindspore:
    sum:
      when: reduce == 'sum' and lengths[-1] > 0
      call: mindspore.ops.SegmentSum()(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    mean:
      when: reduce == 'mean' and lengths[-1] > 0
      call: mindspore.ops.SegmentMean()(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    max:
      when: reduce == 'amax' and lengths[-1] > 0
      call: mindspore.ops.SegmentMax()(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    min:
      when: reduce == 'amin' and lengths[-1] > 0
      call: mindspore.ops.SegmentMin()(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
    prod:
      when: reduce == 'prod' and lengths[-1] > 0
      call: mindspore.ops.SegmentProd()(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32))
  jax:
    sum:
      when: reduce == 'sum'
      call: >-
        jax.ops.segment_sum(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32), len(lengths),
        indices_are_sorted=True)
    max:
      when: reduce == 'amax'
      call: >-
        jax.ops.segment_max(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32), len(lengths),
        indices_are_sorted=True)
    min:
      when: reduce == 'amin'
      call: >-
        jax.ops.segment_min(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32), len(lengths),
        indices_are_sorted=True)
    prod:
      when: reduce == 'prod'
      call: >-
        jax.ops.segment_prod(x, tensor(flat([[n] * lengths[n] for n in range(len(lengths))]), int32), len(lengths),
        indices_are_sorted=True)
conventions:
  empty_is_zero:
    summary: A segment with no member gives zero.
    source: >-
      The references in Paddle's test_segment_ops.py. The documentation of mindspore.ops.SegmentMax and its kin, from
      before they were deprecated.
    frameworks: [paddle, mindspore]
    set: {empty: 0}
examples:
  - {x: [1, 5, 2, 4], lengths: [3, 1], reduce: amax, expect: [5, 4]}
