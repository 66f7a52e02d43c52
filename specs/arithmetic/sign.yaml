op: sign
summary: x / |x|, and 0 at 0.
kind: elementwise
args:
  x: {dtypes: numbers}
reference: arithmetic.sign
accuracy: arithmetic
atol: none
calls:
  torch: torch.sgn(x) if x.dtype in complex else torch.sign(x)
  paddle:
    function: paddle.sign(x)
    sgn: {call: paddle.sgn(x), when: x.dtype in complex}
  mindspore:
    function: mindspore.ops.sign(x)
    sgn: {call: mindspore.ops.sgn(x), when: x.dtype in complex}
  jax: jax.numpy.sign(x)
conventions:
  nan_is_zero:
    summary: The sign of NaN is 0.
    source: PyTorch's pull request 88937, which takes this as the rule and makes inductor follow it.
    frameworks: [torch]
    when: x.dtype in floats
    reference: arithmetic.sign_by_comparing
  nan_is_zero_when_narrow:
    summary: The sign of NaN is 0, except in float64.
    source: The docstring of mindspore.ops.sign in 2.10.0, which promises NaN for float64 alone.
    frameworks: [mindspore]
    when: x.dtype in [float16, bfloat16, float32]
    reference: arithmetic.sign_by_comparing
examples:
  - {x: [-3, 0, 0.5], expect: [-1, 0, 1]}
  - {x: [3-4j], expect: [0.6-0.8j]}
