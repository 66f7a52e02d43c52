op: poisson_nll_loss
summary: The negative log-likelihood of a count under a Poisson law, given its rate or the logarithm of that.
kind: normalisation
dims: {N: [6, 1, 67, 0], C: [5, 2, 19]}
args:
  x: {dtypes: floats, shape: [N, C], domain: "x >= (-inf if log_input else 0)"}
  target: {shape: x.shape, domain: 0 <= target < inf, range: [0, 6], grad: false}
  log_input: {values: [true, false], default: true}
  full: {values: [false, true], default: false}
  eps: {values: [1e-8, 0.125], default: 1e-8}
  reduction: {values: [none, mean, sum], default: mean}
reference: losses.poisson_nll_loss
non_finite: loose
calls:
  torch: torch.nn.functional.poisson_nll_loss(x, target, log_input=log_input, full=full, eps=eps, reduction=reduction)
  paddle: >-
    paddle.nn.functional.poisson_nll_loss(x, target, log_input=log_input, full=full, epsilon=eps, reduction=reduction)
  mindspore: mindspore.nn.PoissonNLLLoss(log_input=log_input, full=full, eps=eps, reduction=reduction)(x, target)
  jax: {absent: It has no losses.}
examples:
  - {x: [[0, 1]], target: [[3, 2]], reduction: none, expect: [[1, 0.718281828459045]]}
