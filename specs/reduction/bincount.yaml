op: bincount
summary: How often each non-negative integer occurs, or the sum of its weights.
kind: reduction
dims: {N: [19, 1, 0, 6000]}
args:
  x: {dtypes: ints, shape: [N], domain: 0 <= x < 40}
  weights: {dtype: float32, shape: [N], optional: true, grad: false}
  minlength: {values: [0, 3, 50], default: 0}
where: [N > 0 or (weights is None and minlength == 0)]  # empty input has no agreed dtype or length otherwise
output: "=int64 if weights is None else weights.dtype"
reference: reductions.bincount
calls:
  torch: torch.bincount(x, weights=weights, minlength=minlength)
  paddle: paddle.bincount(x, weights=weights, minlength=minlength)
  mindspore: mindspore.ops.bincount(x, weights=weights, minlength=minlength)
  jax: jax.numpy.bincount(x, weights=weights, minlength=minlength)
conventions:
  float_counts:
    summary: Counts are float32.
    source: The examples in the docstring of mindspore.ops.bincount in 2.10.0.
    frameworks: [mindspore]
    dtypes: float32
examples:
  - {x: [1, 3, 1, 0], expect: [1, 2, 0, 1]}
