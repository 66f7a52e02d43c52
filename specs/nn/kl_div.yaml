op: kl_div
summary: The terms target (log(target) - x) of the Kullback-Leibler divergence, for log-probabilities x.
kind: normalisation
dims: {N: [6, 1, 67, 0], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C]}
  target: {shape: x.shape, domain: "(-inf if log_target else 0) <= target <= (0 if log_target else 1)"}
  log_target: {values: [false, true], default: false}
  reduction: {values: [none, mean, sum, batchmean], default: mean}
reference: losses.kl_div
non_finite: loose
calls:
  torch: torch.nn.functional.kl_div(x, target, log_target=log_target, reduction=reduction)
  paddle:
    function:
      call: paddle.nn.functional.kl_div(x, target, log_target=log_target, reduction=reduction)
      versions: ">=3.0"
    older:
      call: paddle.nn.functional.kl_div(x, target, reduction=reduction)
      versions: "<3.0"
  mindspore: mindspore.ops.kl_div(x, target, reduction=reduction)
  jax: {absent: It has no losses.}
examples:
  - {x: [[-2, -1]], target: [[1, 0]], reduction: batchmean, expect: 2}
