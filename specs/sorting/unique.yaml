op: unique
summary: The distinct values in order, which of them each element is, and how often each occurs.
kind: movement
args:
  x: {dtypes: [reals, bool], grad: false}
shapes: [{x: [19]}]
outputs:
  values: same
  inverse: {dtype: index, unique: false}
  counts: index
reference: sets.unique
judge: sets.inverse_fits
calls:
  torch: torch.unique(x, return_inverse=True, return_counts=True)
  paddle: paddle.unique(x, return_inverse=True, return_counts=True)
  mindspore: {call: mindspore.ops.unique(x), order: [values, inverse]}
  jax: jax.numpy.unique(x, return_inverse=True, return_counts=True, equal_nan=False)
conventions:
  flat_inverse:
    summary: Without an axis the input is flattened first, so the inverse is a vector.
    source: The docstring of paddle.unique in 3.3.1.
    frameworks: [paddle]
    reference: sets.unique_flattened
  unsorted:
    summary: The values come in the order of their first appearance.
    source: The Array API standard, by which the order of unique values may vary between libraries.
    frameworks: [mindspore]
    reference: sets.unique_as_met
examples:
  - {x: [4, 1, 4, 2], expect: {values: [1, 2, 4], inverse: [2, 0, 2, 1], counts: [1, 1, 2]}}
