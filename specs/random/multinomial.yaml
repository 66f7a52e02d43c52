op: multinomial
summary: Draws `count` classes from each row, in proportion to its weights.
kind: sampler
dims: {R: [24000], C: [7]}
args:
  x: {dtypes: floats, shape: [R, C], range: [0.25, 3], make: samplers.class_weights}
  count: {values: ["=96000 // x.shape[0]", 1]}
  replacement: {values: [true, false], default: false}
shapes:
  - {x: [6, 7]}
  - {x: [6, 50000]}
output: index
reference: samplers.multinomial
calls:
  torch: torch.multinomial(x, count, replacement)
  paddle: paddle.multinomial(x, count, replacement)
  mindspore: mindspore.ops.multinomial(x, count, replacement)
  jax: {absent: "jax.random.multinomial gives counts, and jax.random.choice takes a single row of weights."}
conventions:
  replaces:
    summary: Draws are with replacement by default.
    source: The signature of mindspore.ops.multinomial in 2.10.0.
    frameworks: [mindspore]
    defaults: {replacement: true}
