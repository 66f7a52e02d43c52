op: threshold
summary: x where it exceeds the threshold, and otherwise a given value.
kind: elementwise
args:
  x: {dtypes: floats, points: [=threshold]}
  threshold: {values: [1.0, -0.3]}
  value: {values: [0.0, -2.5, 0.1]}
reference: activations.threshold
accuracy: exact
atol: none
calls:
  torch:
    function: torch.nn.functional.threshold(x, threshold, value)
    inplace: torch.nn.functional.threshold_(x, threshold, value)
  paddle:
    function:
      call: paddle.nn.functional.thresholded_relu(x, threshold, value)
      versions: ">=3.0"
    zero:
      call: paddle.nn.functional.thresholded_relu(x, threshold)
      when: value == 0
  mindspore: mindspore.ops.threshold(x, threshold, value)
  jax: {absent: It has no such operator.}
examples:
  - {x: [0, 1, 2], threshold: 1.0, value: -2.5, expect: [-2.5, -2.5, 2]}
