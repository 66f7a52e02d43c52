op: bincount
summary: How often each non-negative integer occurs, or the sum of its weights.
kind: reduction
dims: {N: [19, 1, 0, 6000]}
args:
  x: {dtypes: int64, shape: [N], domain: 0 <= x < 40}
  weights: {dtype: float32, shape: [N], optional: true, grad: false}
  minlength: {values: [0, 3, 50], default: 0}
output: weights
reference: reductions.bincount
calls:
  torch: torch.bincount(x, weights=weights, minlength=minlength)
  paddle: paddle.bincount(x, weights=weights, minlength=minlength)
  mindspore: mindspore.ops.bincount(x, weights=weights, minlength=minlength)
examples:
  - {x: [1, 3, 1, 0], expect: [1, 2, 0, 1]}
