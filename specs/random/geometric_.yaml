op: geometric_
summary: Fills a tensor with the number of trials up to the first success, each with probability p.
kind: sampler
args:
  x: {dtypes: [floats, int64], overwritten: true}
  p: {values: [0.3, 0.5, 0.02, 0.999], domain: 0 < p < 1}
shapes:
  - {x: [1000, 784]}
where: ["p > 2**-50"]  # Below, a count need not fit in 64 bits.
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
