op: linspace
summary: Evenly spaced numbers from the start to the stop.
kind: movement
args:
  start: {values: [-1, 0.1, 700]}
  stop: {values: [2.5, -0.3, "=start"]}
  count: {values: [19, 1, 2, 0, 3000]}
  dtype: {type: dtype, dtypes: floats}
output: {dtype: dtype, unique: false}
real_sizes: [{count: 65603}]
reference: creation.linspace
judge: creation.is_linspace
accuracy: arithmetic
calls:
  torch: torch.linspace(start, stop, count, dtype=dtype)
  paddle: paddle.linspace(start, stop, count, dtype=dtype)
  mindspore: mindspore.ops.linspace(tensor(start, dtype), tensor(stop, dtype), count)
  jax: jax.numpy.linspace(start, stop, count, dtype=dtype)
invalid:
  - {count: -2}
examples:
  - {start: 0, stop: 1, count: 5, expect: [0, 0.25, 0.5, 0.75, 1]}
