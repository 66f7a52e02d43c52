op: uniform_
summary: Fills a tensor with uniform draws between low and high.
kind: sampler
args:
  x: {dtypes: floats, overwritten: true}
  low: {values: [-2.0, 0.0, -30000.0], domain: low < high}
  high: {values: [5.0, 0.0078125], default: 1.0, domain: high > low}
reference: samplers.uniform
calls:
  torch: x.uniform_(low, high)
  paddle:
    inplace: x.uniform_(low, high)
    function: paddle.uniform(list(x.shape), x.dtype, low, high)
  mindspore:
    call: mindspore.ops.uniform(x.shape, tensor(low, float32), tensor(high, float32))
    when: x.dtype == float32
  jax: jax.random.uniform(key(), x.shape, x.dtype, minval=low, maxval=high)
conventions:
  width_must_fit:
    summary: A range whose width the dtype cannot hold is refused.
    source: An explicit check in torch.Tensor.uniform_ in 2.13.0, whose message says so.
    frameworks: [torch]
    refuses: result in to-from to exceed the limit
