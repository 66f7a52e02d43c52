op: randperm
summary: A uniform permutation of the integers below n.
kind: sampler
args:
  n: {values: [100000, 1000, 1]}
  dtype: {type: dtype, dtypes: [int64, int32, float32]}
reference: samplers.randperm
calls:
  torch: torch.randperm(n, dtype=dtype)
  paddle: paddle.randperm(n, dtype=dtype)
  mindspore: mindspore.ops.randperm(n, dtype=dtype)
