op: dropout
aliases: [native_dropout]
summary: Zeroes each element with probability p, and divides the others by 1 - p.
kind: sampler
args:
  x: {dtypes: floats, range: [1, 2]}
  p: {values: [0.3, 0.001, 0.96875, 0.0, 1.0], default: 0.5, domain: 0 <= p <= 1}
  training: {values: [true, false], default: true}
reference: samplers.dropout
calls:
  torch: torch.nn.functional.dropout(x, p=p, training=training)
  paddle: paddle.nn.functional.dropout(x, p=p, training=training)
  mindspore: mindspore.ops.dropout(x, p=p, training=training)
  jax: {absent: JAX has no such operator.}
invalid:
  - {p: 1.5}
