op: exponential_
summary: Fills a tensor with exponential draws of mean 1 / rate.
kind: sampler
args:
  x: {dtypes: floats, overwritten: true}
  rate: {values: [2.5, 0.001, 1000.0], default: 1.0, domain: rate > 0}
reference: samplers.exponential
calls:
  torch: x.exponential_(rate)
  paddle: x.exponential_(rate)
  mindspore:
    distribution:
      call: mindspore.nn.probability.distribution.Exponential(float(rate), dtype=x.dtype).sample(x.shape)
    inplace: {call: x.exponential_(rate), absent: MindSpore has a kernel only for Ascend., devices: ascend}
  jax: jax.random.exponential(key(), x.shape, x.dtype)
