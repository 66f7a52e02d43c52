op: normal
summary: Normal draws with a given mean and standard deviation.
kind: sampler
args:
  x: {dtypes: floats, overwritten: true}
  mean: {values: [1.5, -1000.0], default: 0.0, domain: -inf < mean < inf}
  std: {values: [2.5, 0.0078125, 4096.0], default: 1.0, domain: std > 0}
reference: samplers.normal
calls:
  torch:
    inplace: x.normal_(mean=mean, std=std)
    function: torch.normal(full(mean, x.dtype), full(std, x.dtype))
  paddle:
    inplace: x.normal_(mean=mean, std=std)
    function: paddle.normal(full(mean, x.dtype), full(std, x.dtype))
  mindspore:
    call: mindspore.ops.normal(x.shape, tensor(mean, float32), tensor(std, float32))
    when: x.dtype == float32
  jax: jax.random.normal(key(), x.shape, x.dtype)
