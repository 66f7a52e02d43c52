op: geometric_
summary: Fills a tensor with the number of trials up to the first success, each with probability p.
kind: sampler
args:
  x: {dtypes: reals, overwritten: true}
  p: {values: [0.3, 0.5, 0.02, 0.999], domain: 0 < p < 1}
shapes:
  - {x: [1000, 784]}
where:  # Below these, a count need not fit in the dtype.
  - p > 2**-50
  - x.dtype not in (uint8, int8, int32) or p >= (0.001 if x.dtype == int32 else 0.3)
reference: samplers.geometric
calls:
  torch: x.geometric_(p)
  paddle: x.geometric_(p)
  mindspore: {absent: "MindSpore has no such sampler, only a distribution class that counts from 0."}
  jax:
    call: jax.random.geometric(key(), p, x.shape, x.dtype)
    when: x.dtype == int64
invalid:
  - {p: 1.5}
