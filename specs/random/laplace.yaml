op: laplace
summary: Laplace draws with a given location and scale.
kind: sampler
args:
  size: {values: [[200, 500]]}
  dtype: {type: dtype, dtypes: [float32, float64]}
  loc: {values: [1.5, -1000.0]}
  scale: {values: [2.5, 0.0078125]}
reference: samplers.laplace
calls:
  torch: torch.distributions.Laplace(tensor(loc, dtype), tensor(scale, dtype)).sample(size)
  paddle: paddle.distribution.Laplace(tensor(loc, dtype), tensor(scale, dtype)).sample(size)
  mindspore:
    call: mindspore.ops.laplace(tuple(size), tensor(loc, dtype), tensor(scale, dtype))
    when: dtype == float32
