op: i0
aliases: [bessel_i0]
summary: The modified Bessel function of the first kind, of order 0.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: bessel.i0
accuracy: special
calls:
  torch:
    function: torch.special.i0(x)
    modified_bessel: torch.special.modified_bessel_i0(x)
  paddle: paddle.i0(x)
  mindspore: mindspore.ops.i0(x)
  jax:
    function: jax.numpy.i0(x)
    scipy: jax.scipy.special.i0(x)
conventions:
  not_differentiable:
    summary: torch.special.modified_bessel_i0 has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [1, -4], expect: [1.26606587775201, 11.3019219521363]}
