op: randperm
summary: A uniform permutation of the integers below n.
kind: sampler
args:
  n: {values: [100000, 1000, 1]}
  dtype: {type: dtype, dtypes: reals}
where: ["n <= (127 if dtype in (uint8, int8, bfloat16) else 2048 if dtype == float16 else inf)"]
reference: samplers.randperm
calls:
  torch: torch.randperm(n, dtype=dtype)
  paddle: paddle.randperm(n, dtype=dtype)
  mindspore: mindspore.ops.randperm(n, seed=-1, dtype=dtype)
  jax:
    call: jax.random.permutation(key(), n)
    when: dtype == int64
conventions:
  own_seed:
    summary: The seed is an argument. Its default, 0, gives the same permutation at every call; -1 stands for the clock.
    source: The docstring of mindspore.ops.randperm in 2.10.0.
    frameworks: [mindspore]
    unseeded: true
