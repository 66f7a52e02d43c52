op: min
aliases: [reduce_min]
summary: The smallest element along axes; NaN if there is one.
kind: reduction
args:
  x: {dtypes: [reals, bool]}
  axis: {axis: x, values: [-1, 0, null, [0, 2]], default: null}
  keepdims: {values: [false, true], default: false}
where: [x.size > 0]
reference: reductions.smallest
accuracy: exact
calls:
  torch:
    function: torch.amin(x, axis, keepdims)
    indexed: {call: "torch.min(x, axis, keepdims)[0]", when: "axis in (-1, 0)"}
    whole: {call: torch.min(x), when: axis is None and not keepdims}
  paddle:
    function: paddle.min(x, axis=axis, keepdim=keepdims)
    amin: paddle.amin(x, axis=axis, keepdim=keepdims)
  mindspore:
    function: mindspore.ops.amin(x, axis, keepdims)
    mint: mindspore.mint.amin(x, () if axis is None else axis, keepdims)
    indexed: {call: "mindspore.ops.min(x, axis, keepdims)[0]", when: "axis in (-1, 0)"}
  jax: jax.numpy.min(x, axis=axis, keepdims=keepdims)
conventions:
  every_tie:
    summary: Each tied element gets the whole gradient.
    source: The docstring of paddle.min in 3.0.0 and 3.3.1.
    frameworks: [paddle]
    reference: reductions.smallest_of_every_tie
examples:
  - {x: [[1, 2, 3], [4, 5, 9]], axis: 1, expect: [1, 4]}
