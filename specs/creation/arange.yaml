op: arange
summary: Numbers a step apart, from the start up to but without the stop.
kind: movement
args:
  start: {values: [1, -7, "=2**53 + 1 if dtype == int64 else 2**24 + 1 if dtype == int32 else 60 if dtype in ints else 0.1"]}
  # No stop lies within a rounding of a step, where the length would depend on that rounding.
  stop: {values: ["=start + step * 19 - (step / 2 if dtype in floats else 0)", "=start + step * 2999.5", "=start"]}
  step: {values: [2, -3, "=0.1 if dtype in floats else 1"]}
  dtype: {type: dtype, dtypes: reals}
where: ["dtype in floats or abs(stop - start) < 99", "dtype != uint8 or min(start, stop) >= 0"]
output: {dtype: dtype, unique: false}
real_sizes: [{start: -7, stop: 60000, step: 1}]
reference: creation.arange
judge: creation.is_arange
accuracy: arithmetic
calls:
  torch: torch.arange(start, stop, step, dtype=dtype)
  paddle: paddle.arange(start, stop, step, dtype=dtype)
  mindspore: mindspore.ops.arange(start, stop, step, dtype=dtype)
  jax: jax.numpy.arange(start, stop, step, dtype=dtype)
invalid:
  - {step: 0}
examples:
  - {start: 5, stop: 0, step: -2, expect: [5, 3, 1]}
