op: batch_norm
aliases: [native_batch_norm]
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
calls: &calls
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
  jax:
    call: >-
      jax.nn.standardize(x, tuple([0] + list(range(2, x.ndim))), epsilon=eps, algorithm="stable") if training else
      jax.nn.standardize(x, 0, mean, var, epsilon=eps)
    layout: {mean: &per_channel '="C -> C" + " 1" * (x.ndim - 2)', var: *per_channel}
    times: weight
    plus: bias
    along: 1
examples:
  - {x: [[2], [4]], mean: [0], var: [1], training: true, expect: [[-0.999995], [0.999995]]}
  - {x: [[1], [7]], mean: [3], var: [3.75], weight: [5], bias: [1], eps: 0.25, expect: [[-4], [11]]}
variants:
  running_float32:
    summary: Training on half-precision input, with float32 weights and running statistics.
    when: momentum is not None and x.dtype in (float16, bfloat16) and mean.dtype == float32
    args:
      x: &half {dtypes: [float16, bfloat16], shape: [N, C, S]}
      mean: &mean {dtype: float32, shape: [C], grad: false}
      var: &var {dtype: float32, shape: [C], domain: var >= 0, grad: false}
      weight: &weight {dtype: float32, shape: [C]}
      bias: *weight
      training: &training {values: [true]}
      momentum: &momentum {values: [0.1, 0.75, 1.0]}
    outputs: &with_statistics
      out: same
      running_mean: {dtype: mean, grad: false}
      running_var: {dtype: var, grad: false}
    reference: norm_layers.batch_norm_running
    calls: &updating
      torch:
        call: >-
          torch.nn.functional.batch_norm(x, mean, var, weight=weight, bias=bias, training=training, momentum=momentum,
          eps=eps)
        updates: [mean, var]
      paddle:
        call: >-
          paddle.nn.functional.batch_norm(x, mean, var, weight=weight, bias=bias, training=training,
          momentum=1 - momentum, epsilon=eps)
        updates: [mean, var]
      mindspore: {absent: "Its docstring promises to update only statistics that are Parameters, and a call passes tensors."}
      jax: {absent: It keeps no running statistics.}
    conventions: &biased
      biased_variance:
        summary: The running variance follows the biased variance of the batch.
        source: The formulas in the docstring of paddle.nn.BatchNorm2D in 3.3.1.
        frameworks: [paddle]
        set: {correction: 0}
  running:
    summary: Training also moves the running statistics towards the batch's mean and unbiased variance.
    args: {training: *training, momentum: *momentum}
    outputs: *with_statistics
    reference: norm_layers.batch_norm_running
    calls: *updating
    conventions: *biased
    examples:
      - x: [[1], [7]]
        mean: [2]
        var: [10]
        weight: [5]
        bias: [1]
        training: true
        momentum: 0.25
        eps: 16.0
        expect: {out: [[-2], [4]], running_mean: [2.5], running_var: [12]}
  float32_weights:
    summary: Inference on half-precision input, with float32 weights and statistics.
    when: not training and x.dtype in (float16, bfloat16) and mean.dtype == float32
    args: {x: *half, mean: *mean, var: *var, weight: *weight, bias: *weight, training: {default: false}}
    calls:
      <<: *calls
      jax: {absent: "jax.nn.standardize has no weights, and a product with float32 ones is float32."}
