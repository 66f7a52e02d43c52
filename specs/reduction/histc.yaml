op: histc
summary: The number of elements in each of equal bins from low to high; those outside are left out.
kind: reduction
args:
  x: {dtypes: floats, grad: false}
  # No inner edge is a round number: an element within a rounding of one may fall on either side.
  bins: {values: [5, 1, 7], default: 100}
  low: {values: [-2.5, 0.0], default: 0.0}
  high: {values: [3.0], default: 0.0}
where: [low < high, bins < 100]
reference: reductions.histc
judge: reductions.counts_fit
accuracy: exact
calls:
  torch: torch.histc(x, bins=bins, min=low, max=high)
  paddle: paddle.histogram(x, bins=bins, min=low, max=high)
  mindspore: mindspore.ops.histc(x, bins=bins, min=low, max=high)
  jax: jax.numpy.histogram(x, bins=bins, range=(low, high))[0]
conventions:
  integer_counts:
    summary: Counts are int64.
    source: The example in the docstring of paddle.histogram in 3.3.1.
    frameworks: [paddle]
    dtypes: int64
examples:
  - {x: [1, 2, 2, 4, 5], bins: 4, expect: [1, 2, 0, 2]}
