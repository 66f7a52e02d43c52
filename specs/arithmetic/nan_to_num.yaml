op: nan_to_num
summary: Replaces NaN and the infinities, by default with 0 and the largest numbers of the dtype.
kind: elementwise
args:
  x: {dtypes: reals}
  nan: {values: [2.5], default: 0.0}
  posinf: {values: [100.0], default: null}
  neginf: {values: [-0.1], default: null}
reference: floats.nan_to_num
accuracy: exact
atol: none
calls:
  torch: torch.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
  paddle: paddle.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
  mindspore: mindspore.ops.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
  jax: jax.numpy.nan_to_num(x, nan=nan, posinf=posinf, neginf=neginf)
conventions:
  no_half_types:
    summary: Only float32 and float64 are taken.
    source: The docstring of paddle.nan_to_num in 3.3.1.
    frameworks: [paddle]
    when: x.dtype not in [float32, float64]
    refuses: AssertionError
examples:
  - {x: [nan, inf, -inf, 3], nan: 1.0, posinf: 9.0, neginf: -9.0, expect: [1, 9, -9, 3]}
  - {x: [nan, inf], expect: [0, 1.7976931348623157e308]}
