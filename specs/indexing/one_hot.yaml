op: one_hot
summary: For each label, a vector with a one at the label's position.
kind: movement
args:
  x: {dtypes: int64, index: classes}
  classes: {values: [5, 1, 67]}
real_sizes:
  standard:
    - {x: [129, 33]}
    - {x: [5], classes: 50257}
  deep:
    - {x: [65603]}
reference: indexing.one_hot
calls:
  torch: torch.nn.functional.one_hot(x, classes)
  paddle: paddle.nn.functional.one_hot(x, classes)
  mindspore: mindspore.ops.one_hot(x, classes)
  jax: jax.nn.one_hot(x, classes)
conventions:
  all_off:
    summary: A label out of range names no position, so its vector is all zeros.
    source: The examples in the docstring of mindspore.ops.one_hot in 2.10.0. The docstring of jax.nn.one_hot in 0.10.2.
    frameworks: [mindspore, jax]
    accepts: true
  float_result:
    summary: The result is float32.
    source: The docstring of paddle.nn.functional.one_hot in 3.3.1.
    frameworks: [paddle]
    dtypes: float32
  default_float:
    summary: The result has the default float dtype.
    source: The docstring of jax.nn.one_hot in 0.10.2.
    frameworks: [jax]
    dtypes: float64
examples:
  - {x: [2, 0], classes: 3, expect: [[0, 0, 1], [1, 0, 0]]}
