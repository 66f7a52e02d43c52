op: sigmoid
aliases: [expit, logistic]
summary: The logistic function 1 / (1 + exp(-x)).
kind: elementwise
args:
  x: {dtypes: numbers}
output: float
reference: activations.sigmoid
calls:
  torch:
    function: torch.sigmoid(x)
    inplace: x.sigmoid_()
  paddle:
    function: paddle.nn.functional.sigmoid(x)
    inplace: x.sigmoid_()
  mindspore: mindspore.ops.sigmoid(x)
  jax: jax.nn.sigmoid(x)
examples:
  - {x: [0, 1], expect: [0.5, 0.7310585786300049]}
