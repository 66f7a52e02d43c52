op: logspace
summary: Powers of a base, with evenly spaced exponents from the start to the stop.
kind: movement
args:
  start: {values: [-1, 0.1]}
  stop: {values: [2.5, -0.3]}
  count: {values: [19, 1, 2, 0]}
  base: {values: [10, 2, 0.7], default: 10}
  dtype: {type: dtype, dtypes: floats}
output: {dtype: dtype, unique: false}
real_sizes: [{count: 4099}]
reference: creation.logspace
judge: creation.is_logspace
accuracy: elementary
calls:
  torch: torch.logspace(start, stop, count, base=base, dtype=dtype)
  paddle: paddle.logspace(start, stop, count, base=base, dtype=dtype)
  mindspore:
    call: mindspore.ops.logspace(tensor(start, dtype), tensor(stop, dtype), count, base=base, dtype=dtype)
    when: base == int(base)
  jax: jax.numpy.logspace(start, stop, count, base=base, dtype=dtype)
examples:
  - {start: 0, stop: 3, count: 4, base: 2, expect: [1, 2, 4, 8]}
