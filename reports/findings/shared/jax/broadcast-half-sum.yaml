summary: The gradient of a broadcast over several axes is summed in the half type itself, so it stalls.
versions: [0.10.2]
operators:
  - op: batch_norm
    findings: ["grad/*float16/value"]
    when: [real_size, "*x67*"]
    input: >-
      the gradient of the sum of jax.nn.standardize(x, (0, 2, 3), algorithm="stable") in bfloat16, for x of shape
      [4, 2, 32, 32] that is -1 and 1 by turns
    actual: "0.9375"
    expected: "0"
  - op: conv2d
    findings: ["grad/*float16/value"]
    when: [real_size, "*x67*"]
    input: the gradient by bias of the sum of jax.lax.conv_general_dilated(x, weight, ...) + bias, of shape [4, 2, 32, 32] in bfloat16
    actual: "256"
    expected: "4096"
  - op: conv_transpose2d
    findings: ["grad/*float16/value"]
    when: [real_size, "*x67*"]
    input: the gradient by bias of the sum of jax.lax.conv_transpose(x, weight, ...) + bias, of shape [4, 2, 32, 32] in bfloat16
    actual: "256"
    expected: "4096"
  - op: group_norm
    findings: ["grad/*float16/value"]
    when: [real_size, "*x67*"]
    input: the gradient by bias of the sum of jax.nn.standardize(x, (1, 2, 3)) + bias, of shape [4, 2, 32, 32] in bfloat16
    actual: "256"
    expected: "4096"
  - op: instance_norm
    findings: ["grad/*float16/value"]
    when: [real_size, "*x67*"]
    input: the gradient by bias of the sum of jax.nn.standardize(x, (2, 3)) + bias, of shape [4, 2, 32, 32] in bfloat16
    actual: "256"
    expected: "4096"
