op: max
aliases: [reduce_max]
summary: The largest element along axes; NaN if there is one.
kind: reduction
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
where: [x.size > 0]
reference: reductions.largest
accuracy: exact
calls:
  torch:
    function: torch.amax(x, axis, keepdims)
    indexed: {call: "torch.max(x, axis, keepdims)[0]", when: "axis in (-1, 0)"}
    whole: {call: torch.max(x), when: axis is None and not keepdims}
  paddle:
    function: paddle.max(x, axis=axis, keepdim=keepdims)
    amax: paddle.amax(x, axis=axis, keepdim=keepdims)
  mindspore:
    function: mindspore.ops.amax(x, axis, keepdims)
    mint: mindspore.mint.amax(x, () if axis is None else axis, keepdims)
    indexed: {call: "mindspore.ops.max(x, axis, keepdims)[0]", when: "axis in (-1, 0)"}
  jax: jax.numpy.max(x, axis=axis, keepdims=keepdims)
conventions:
  every_tie:
    summary: Each tied element gets the whole gradient.
    source: The docstring of paddle.max in 3.0.0 and 3.3.1.
    frameworks: [paddle]
    reference: reductions.largest_of_every_tie
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], axis: 1, expect: [3, 9]}
