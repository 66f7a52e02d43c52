op: log_normal_
summary: Fills a tensor with the exponentials of normal draws.
kind: sampler
args:
  x: {dtypes: floats, overwritten: true}
  mean: {values: [0.5, -4.0, 0.0], default: 1.0}
  std: {values: [0.75, 0.03125], default: 2.0, domain: std > 0}
where: ["std < 100"]  # Beyond, nearly all draws are 0 or infinite.
reference: samplers.log_normal
calls:
  torch: x.log_normal_(mean=mean, std=std)
  paddle: x.log_normal_(mean=mean, std=std)
  mindspore: x.log_normal(mean=mean, std=std)
  jax:
    call: jax.random.lognormal(key(), std, x.shape, x.dtype)
    when: mean == 0
