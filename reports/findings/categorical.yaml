op: categorical
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [distribution/*/dependence, distribution/*/law]
    summary: Every row is drawn with the same random numbers, so equal rows get equal draws.
    input: mindspore.ops.random_categorical(x, 8, 5) on zeros of shape [3, 10] in float32
    actual: "[5, 9, 0, 4, 5, 3, 7, 8] in each row"
    expected: "three independent rows"
  - framework: jax
    versions: [0.10.2]
    findings: [distribution/bfloat16/law, distribution/float16/law]
    summary: The Gumbel noise has the dtype of the logits, so in half precision the largest values tie and the first class wins.
    input: the share of the upper half in 2,000 draws of jax.random.categorical from 1,500 equal logits in bfloat16
    actual: "0.0015"
    expected: "0.5"
    link: https://github.com/jax-ml/jax/issues/30879
  - framework: mindspore
    versions: [2.10.0]
    findings: distribution/float*/seed
    summary: With many classes, the same seed does not always give the same draws.
    input: mindspore.ops.random_categorical(x, 1333), in case categorical/float32/ordinary/6x1500/count=1333
    actual: the same seed gives other draws (7,998 draws would show a shift of 3.97% in the CDF)
    expected: the same draws
