op: unfold
summary: Sliding windows along an axis, each as a new last axis.
kind: movement
args:
  x: {dtypes: [numbers, bool]}
  axis: {axis: x}
  size: {values: [2, 1, "=x.shape[axis]"]}
  step: {values: [1, 2, 3]}
where: ["0 < size <= x.shape[axis]"]
reference: shapes.unfold
calls:
  torch: x.unfold(axis, size, step)
  paddle: paddle.unfold(x, axis, size, step)
  mindspore: {absent: Its unfold extracts the patches of images.}
  jax: {absent: It has no such operator.}
conventions:
  eager_only:
    summary: It is for dynamic graphs only.
    source: An explicit check in paddle.unfold in 3.3.1, whose message says so.
    frameworks: [paddle]
    refuses: only support 'unfold..' in dynamic graph mode
invalid:
  - {size: 9}
examples:
  - {x: [1, 2, 3, 4, 5], axis: 0, size: 3, step: 2, expect: [[1, 2, 3], [3, 4, 5]]}
