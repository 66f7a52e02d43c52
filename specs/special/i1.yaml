op: i1
summary: The modified Bessel function of the first kind, of order 1.
kind: elementwise
args:
  x: {dtypes: reals}
output: float
reference: bessel.i1
accuracy: special
calls:
  torch:
    function: torch.special.i1(x)
    modified_bessel: torch.special.modified_bessel_i1(x)
  paddle: paddle.i1(x)
  mindspore: mindspore.ops.bessel_i1(x)
  jax: jax.scipy.special.i1(x)
conventions:
  not_differentiable:
    summary: torch.special.modified_bessel_i1 has no gradient.
    source: derivatives.yaml of torch 2.13.0, which declares it `non_differentiable`.
    frameworks: [torch]
    no_gradient: [x]
examples:
  - {x: [1, -4], expect: [0.565159103992485, -9.75946515370445]}
