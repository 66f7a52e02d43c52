op: clip
aliases: [clamp_min, clamp_max, clip_by_value]
summary: The nearest number between min and max.
kind: elementwise
args:
  x: {dtypes: reals, points: [1, 4]}
  min: {values: [1, -0.1], default: null}
  max: {values: [4, 1.7], default: null}
where: [min is not None or max is not None, (min != -0.1 and max != 1.7) or x.dtype in floats]
reference: comparison.clip
accuracy: exact
atol: none
calls:
  torch:
    function: torch.clamp(x, min=min, max=max)
    inplace: x.clamp_(min=min, max=max)
  paddle: paddle.clip(x, min=min, max=max)
  mindspore: mindspore.ops.clamp(x, min=min, max=max)
  jax: jax.numpy.clip(x, min=min, max=max)
examples:
  - {x: [0, 2, 9], min: 1, max: 4, expect: [1, 2, 4]}
