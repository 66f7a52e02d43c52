op: randint
aliases: [UniformInt]
summary: Uniform integers from low up to, but without, high.
kind: sampler
args:
  size: {values: [[200, 500], [], [2, 0]]}
  dtype: {type: dtype, dtypes: ints}
  low: {values: [-3, 0], domain: low < high}
  high: {values: [10, 1, 1610612736, 1099511627776], domain: high > low}  # 3 * 2^29 shows the bias of a 32-bit remainder
where:
  - high < 2**31 or dtype == int64
  - dtype in (int32, int64) or (low >= (0 if dtype == uint8 else -128) and high < 128)
reference: samplers.randint
calls:
  torch: torch.randint(low, high, size, dtype=dtype)
  paddle: paddle.randint(low, high, size, dtype=dtype)
  mindspore: mindspore.ops.randint(low, high, tuple(size), dtype=dtype)
  jax: jax.random.randint(key(), size, low, high, dtype)
conventions:
  empty_range:
    summary: An empty range always gives low.
    source: A comment in jax.random.randint of 0.10.2, which says so and cites the issue 222 of JAX.
    frameworks: [jax]
    when: low >= high
    accepts: true
  modulus_bias:
    summary: A draw is the remainder of 32 random bits, which favours the low end of a wide range.
    source: The note on bias in the docstring of jax.random.randint in 0.10.2.
    frameworks: [jax]
    when: dtype == int32
    reference: samplers.randint_by_remainder
invalid:
  - {low: 11}
