op: categorical
summary: Draws `count` classes for each row of logits, with the probabilities that softmax gives them.
kind: sampler
dims: {R: [24000], C: [7]}
args:
  x: {dtypes: floats, shape: [R, C], range: [-2, 2], make: samplers.class_logits}
  # A sampler may draw noise for every class, so many classes get fewer draws.
  count: {values: ["=min(96000 // x.shape[0], 12000000 // x.size)", 1]}
shapes:
  - {x: [6, 7]}
  - {x: [6, 1500]}
output: index
reference: samplers.categorical
calls:
  torch: torch.distributions.Categorical(logits=x).sample([count])
  paddle: paddle.distribution.Categorical(x).sample([count])
  mindspore: mindspore.ops.random_categorical(x, count)
  jax: jax.random.categorical(key(), x, shape=[count, x.shape[0]])
conventions:
  rows_first:
    summary: The result has a row of draws for each row of logits.
    source: The docstring of mindspore.ops.random_categorical in 2.10.0.
    frameworks: [mindspore]
    reference: samplers.categorical_by_rows
