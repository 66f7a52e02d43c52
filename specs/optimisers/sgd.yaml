op: sgd
summary: One step of gradient descent, with weight decay added to the gradient.
kind: elementwise
args:
  x: {dtypes: floats, grad: false}
  grad: {shape: x.shape, grad: false}
  lr: {values: [0.1, 0.001]}
  weight_decay: {values: [0.0, 0.1], default: 0.0}
reference: optimisers.sgd
accuracy: arithmetic
atol: none
non_finite: loose  # A weight decay of 0 may be skipped, or multiplied by an infinite x.
mixed: []
calls:
  torch:
    call: >-
      torch._fused_sgd_([x], [grad], [], weight_decay=weight_decay or 0.0, momentum=0.0, lr=lr, dampening=0.0,
      nesterov=False, maximize=False, is_first_step=False)
    updates: [x]
    order: [null, out]
  paddle:
    when: &full x.dtype in (float32, float64)  # In half precision it takes master weights.
    call: paddle._C_ops.sgd_(x, tensor([lr], x.dtype), grad, None, False)[0]
    updates: [x]
    order: [null, out]
  mindspore:
    call: mindspore.ops.SGD(0.0, weight_decay or 0.0)(x, grad, tensor([lr]), full(0), tensor([0.0]), full(0))
    updates: [x]
    order: [null, out]
  jax: &no_jax {absent: It has no optimisers.}
examples:
  - {x: [1, 2], grad: [4, 0], lr: 0.25, weight_decay: 1.0, expect: [-0.25, 1.5]}
variants:
  momentum:
    summary: With a buffer of past gradients, which is the second result.
    args:
      buffer: {shape: x.shape, grad: false}
      momentum: {values: [0.9, 0.5]}
      nesterov: {values: [false, true], default: false}
    outputs: {param: same, new_buffer: same}
    reference: optimisers.sgd_with_momentum
    calls:
      torch:
        call: >-
          torch._fused_sgd_([x], [grad], [buffer], weight_decay=weight_decay or 0.0, momentum=momentum, lr=lr,
          dampening=0.0, nesterov=nesterov or False, maximize=False, is_first_step=False)
        updates: [x, buffer]
        order: [null, param, new_buffer]
      paddle:
        when: *full
        call: >-
          paddle._C_ops.momentum_(x, grad, buffer, tensor([lr], x.dtype), None, momentum, nesterov or False,
          'l2_decay' if weight_decay else '', weight_decay or 0.0, False, 1.0)[0]
        updates: [x, buffer]
        order: [null, param, new_buffer]
      mindspore:
        call: >-
          mindspore.ops.SGD(0.0, weight_decay or 0.0, nesterov or False)(x, grad, tensor([lr]), buffer,
          tensor([momentum]), full(0))
        updates: [x, buffer]
        order: [null, param, new_buffer]
      jax: *no_jax
    examples:
      - x: [1]
        grad: [4]
        buffer: [8]
        lr: 0.25
        momentum: 0.5
        nesterov: true
        expect: {param: [-1], new_buffer: [8]}
