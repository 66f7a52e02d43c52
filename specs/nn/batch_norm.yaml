op: batch_norm
summary: Standardises each channel by the batch's statistics or by given ones, then scales and shifts it.
kind: normalisation
non_finite: loose  # An infinite weight may be distributed over x - mean.
dims: {N: [4, 2], C: [3, 1], S: [[3, 2], [], [5], [2, 3, 2], [2, 1025]]}
args:
  x: {dtypes: floats, shape: [N, C, S]}
  mean: {shape: [C], grad: false}
  var: {shape: [C], domain: var >= 0, grad: false}
  weight: {shape: [C], optional: true}
  bias: {shape: [C], optional: true}
  training: {values: [true, false], default: false}
  eps: {values: [1e-5, 0.1], default: 1e-5}
reference: norm_layers.batch_norm
# Training overwrites the running statistics, so it is given spare ones.
calls:
  torch: >-
    torch.nn.functional.batch_norm(x, None if training else mean, None if training else var, weight=weight, bias=bias,
    training=training, eps=eps)
  paddle: >-
    paddle.nn.functional.batch_norm(x, tensor(each(0.0, mean.size), x.dtype) if training else mean,
    tensor(each(1.0, var.size), x.dtype) if training else var, weight=weight, bias=bias, training=training, epsilon=eps)
  mindspore:
    when: weight is not None and bias is not None and x.ndim in (2, 4)
    call: >-
      mindspore.ops.batch_norm(x, tensor(each(0.0, mean.size), x.dtype) if training else mean,
      tensor(each(1.0, var.size), x.dtype) if training else var, weight, bias, training=training, eps=eps)
  jax: {absent: jax.nn.standardize has no weight or bias.}
examples:
  - {x: [[1], [7]], mean: [3], var: [3.75], weight: [5], bias: [1], eps: 0.25, expect: [[-4], [11]]}
