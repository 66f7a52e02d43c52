op: adam
summary: One step of Adam, which gives the parameter and both moments. Weight decay is added to the gradient.
kind: elementwise
args:
  x: {dtypes: floats, grad: false}
  grad: {shape: x.shape, grad: false}
  exp_avg: {shape: x.shape, grad: false}
  exp_avg_sq: {shape: x.shape, domain: exp_avg_sq >= 0, grad: false}
  step: {values: [3, 1, 1000]}
  lr: {values: [0.1, 0.001]}
  beta1: {values: [0.9, 0.5]}
  beta2: {values: [0.999, 0.95]}
  eps: {values: [1e-8, 0.01]}
  weight_decay: {values: [0.0, 0.1], default: 0.0}
outputs: {param: same, new_exp_avg: same, new_exp_avg_sq: same}
reference: optimisers.adam
accuracy: elementary
atol: none
non_finite: loose  # A moving average may be computed as m + w * (g - m), which turns an infinite m into NaN.
mixed: []
calls:
  torch:
    call: >-
      torch._fused_adam_([x], [grad], [exp_avg], [exp_avg_sq], [], [tensor(step, float32)], lr=lr, beta1=beta1,
      beta2=beta2, weight_decay=weight_decay or 0.0, eps=eps, amsgrad=False, maximize=False)
    updates: [x, exp_avg, exp_avg_sq]
    order: [null, param, new_exp_avg, new_exp_avg_sq]
  paddle:
    versions: ">=3.0"
    when: x.dtype in (float32, float64)  # In half precision it takes master weights and a float32 state.
    call: >-
      paddle._C_ops.adam_(x, grad, tensor([lr], x.dtype), exp_avg, exp_avg_sq, None,
      tensor([beta1 ** step], x.dtype), tensor([beta2 ** step], x.dtype), None, None, beta1, beta2, eps,
      False, 1000, False, False, False)[0]
    updates: [x, exp_avg, exp_avg_sq]
    order: [null, param, new_exp_avg, new_exp_avg_sq]
  mindspore:  # It adds eps before the bias correction, so it gets the eps that comes to the same.
    call: >-
      mindspore.ops.Adam()(x, exp_avg, exp_avg_sq, beta1 ** step, beta2 ** step, lr, beta1, beta2,
      eps * (1 - beta2 ** step) ** 0.5, grad)[0]
    updates: [x, exp_avg, exp_avg_sq]
    order: [null, param, new_exp_avg, new_exp_avg_sq]
  jax: {absent: It has no optimisers.}
examples:
  - x: [1]
    grad: [4]
    exp_avg: [0]
    exp_avg_sq: [0]
    step: 1
    lr: 0.25
    beta1: 0.5
    beta2: 0.75
    eps: 4.0
    expect: {param: [0.875], new_exp_avg: [2], new_exp_avg_sq: [4]}
